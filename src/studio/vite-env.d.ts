/// <reference types="vite/client" />

declare module 'virtual:api' {
  export const api: import('./manual/api-item.js').Api
}

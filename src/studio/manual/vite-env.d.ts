/// <reference types="vite/client" />

declare module 'virtual:api' {
  export const api: import('./api-item.js').Api
}

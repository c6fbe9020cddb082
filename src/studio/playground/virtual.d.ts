// These modules are made by scripts/playground-plugin.ts.

declare module 'virtual:sandbox-runtime' {
  const script: string
  export default script
}

declare module 'virtual:library-files' {
  const files: { readonly [path: string]: string }
  export default files
}

declare module 'virtual:game-files' {
  const files: { readonly [path: string]: string }
  export default files
}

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

declare module 'virtual:page-script' {
  const script: string
  export default script
}

declare module 'virtual:vendor-files' {
  type Texts = { readonly [name: string]: string }
  const vendor: { readonly files: Texts; readonly dependencies: Texts; readonly devDependencies: Texts }
  export default vendor
}

declare module 'virtual:remixes' {
  const remixes: { readonly [id: string]: () => Promise<{ readonly default: unknown }> }
  export default remixes
}

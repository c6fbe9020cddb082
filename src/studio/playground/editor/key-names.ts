export const isMac: boolean = /Mac|iP/.test(navigator.platform)

/** A key in CodeMirror's notation, such as `Mod-z`, as a person knows it. */
export const keyName = (key: string): string =>
  key.replace('Mod', isMac ? 'Cmd' : 'Ctrl').replace(/-(.)/g, (_dash, next: string) => `+${next.toUpperCase()}`)

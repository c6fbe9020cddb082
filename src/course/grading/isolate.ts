// QuickJS, a whole JavaScript engine, compiled to WebAssembly. It is given no function of the host's, so code that broke
// out of the engine would still be inside one block of memory, with no way to a file, a socket or a process.

import variant from '@jitl/quickjs-wasmfile-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSSyncVariant } from 'quickjs-emscripten-core'

export const maxMegabytes = 256

const pagesPerMegabyte = 16
const firstMegabytes = 24
/** Room for about as many nested calls as a browser allows. */
const stackBytes = 2_500_000
const maxAnswerLength = 200_000

/** Why some code gave no answer. */
export type Stop = { readonly why: 'time' | 'memory' | 'error'; readonly message?: string }

export type Isolate = {
  /** Runs a script and the promises that it leads to, and gives its value if that is text. `name` is for stack traces. */
  run(script: string, deadline: number, name?: string): string | undefined | Stop
  /** Puts back every byte as it was before any program ran. It says no if the isolate must be replaced instead. */
  reset(): boolean
}

/** An isolate in which a first script has run. */
export async function createIsolate(firstScript: string): Promise<Isolate> {
  const wasmMemory = new WebAssembly.Memory({
    initial: firstMegabytes * pagesPerMegabyte,
    maximum: maxMegabytes * pagesPerMegabyte,
  })
  const engine = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, { wasmMemory }),
  )
  const context = engine.newContext()
  const { runtime } = context
  let due = Infinity
  let isLate = false
  let isBroken = false
  runtime.setMaxStackSize(stackBytes)
  runtime.setInterruptHandler(() => (isLate = performance.now() > due))
  context.unwrapResult(context.evalCode(firstScript)).dispose()
  const fresh = new Uint8Array(wasmMemory.buffer).slice()

  const isFull = (): boolean => wasmMemory.buffer.byteLength > 0.9 * maxMegabytes * 2 ** 20

  function attempt(script: string, name: string | undefined): string | undefined | Stop {
    const result = context.evalCode(script, name, { type: 'global' })
    const failure = result.error ?? runtime.executePendingJobs().error
    if (isLate || isFull()) return { why: isLate ? 'time' : 'memory' }
    if (failure) return { why: 'error', message: String(Object(context.dump(failure)).message).slice(0, 500) }
    const handle = context.unwrapResult(result)
    const text = handle.consume((value) => (context.typeof(value) === 'string' ? context.getString(value) : undefined))
    return text && text.length > maxAnswerLength ? { why: 'error' } : text
  }

  return {
    run(script, deadline, name) {
      due = deadline
      isLate = false
      try {
        return attempt(script, name)
      } catch {
        isBroken = true
        return { why: isFull() ? 'memory' : 'error' }
      }
    },
    reset() {
      if (isBroken || wasmMemory.buffer.byteLength > fresh.length) return false
      new Uint8Array(wasmMemory.buffer).set(fresh)
      return true
    },
  }
}

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { Failure, UsageError } from '../../src/cli/command.js'
import { command } from '../../src/cli/serve.js'
import { listen } from '../../src/match/server/serve.js'
import { dial, expectSoon, LineClient, startServer } from '../match/support.js'
import { root } from '../support/program.js'

test('it prints its address, logs a line for each event, and on SIGTERM tells every player', async () => {
  const program = `import { command } from './src/cli/serve.ts'
    process.exitCode = await command.run({ values: { port: '0', 'dice-port': '0' }, positionals: [] })`
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], { cwd: root })
  onTestFinished(() => void child.kill('SIGKILL'))
  let output = ''
  child.stdout.on('data', (text) => (output += text))
  await expect.poll(() => output, { timeout: 90_000 }).toContain('TCP port')
  const [port, dicePort] = [/http:\/\/localhost:(\d+)\//, /TCP port (\d+)/].map((pattern) =>
    Number(pattern.exec(output)![1]),
  )

  const ann = new LineClient(dicePort!, 'Ann\n')
  const bob = (await dial(port!)).send({ kind: 'queue', nick: 'Bob' })
  await bob.table()
  const waiting = new LineClient(dicePort!, 'Cy\n')
  const silent = await dial(port!)
  await expectSoon(() => output).toContain('nick=Cy')
  child.kill('SIGTERM')

  expect(await once(child, 'close')).toEqual([0, null])
  expect(await ann.ended).toMatch(/^1\n[12]\n0\n0\nThe server is shutting down.*\n-2\n$/)
  expect(await waiting.ended).toBe('1\n-2\n')
  for (const client of [bob, silent]) expect((await client.next('goodbye')).reason).toContain('shutting down')
  expect(output).toMatch(/^\d{4}-\S+Z closed match=m-\w+ reason="The server is shutting down/m)
})

test('a port that was asked for and is busy is one sentence; a usual one gives way to the next', async () => {
  const { port } = await startServer()
  const failure = await command
    .run({ values: { port: `${port}`, 'dice-port': '0' }, positionals: [] })
    .catch((error) => error)
  expect(failure).toBeInstanceOf(Failure)
  expect(failure.message).toBe(`Port ${port} is in use; stop the program that has it, or choose another port.`)
  const other = createServer()
  expect(await listen(other, '127.0.0.1', [port, 0], () => {})).not.toBe(port)
  other.close()
})

test.each([
  { port: 'eighty' },
  { port: '65536' },
  { 'dice-port': '' },
  { name: 'a-b' },
  { origin: ['games'] },
  { host: '' },
])('%o is wrong use', (values) => expect(command.run({ values, positionals: [] })).rejects.toBeInstanceOf(UsageError))

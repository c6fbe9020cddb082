import { range, wholeNumber } from 'sheen'
import { diceRules } from 'sheen/dice'
import { noughtsRules } from 'sheen/noughts'
import { serve, type RunningServer, type ServeOptions } from 'sheen/server'
import { defaultLimits } from '../match/server/limits.js'
import { numberOption } from './arguments.js'
import { findSite } from './built-site.js'
import { askedToStop, Failure, UsageError, type CliArguments, type CliCommand } from './command.js'

const usualPort = 8080
const usualDicePort = 9005

export const command: CliCommand = {
  summary: 'Serve the arcade and its networked matches',
  usage: 'sheen serve [--port N] [--dice-port N] [--host ADDRESS]',
  options: {
    port: { type: 'string', help: `the port for the arcade and matches (${usualPort}; 0 picks a free one)` },
    'dice-port': { type: 'string', help: `the port for the original dice protocol (${usualDicePort})` },
    host: { type: 'string', help: 'the address to listen on (127.0.0.1; 0.0.0.0 lets other machines in)' },
    origin: { type: 'string', multiple: true, help: 'another site whose pages may play here; may be repeated' },
    name: { type: 'string', help: 'the start of every match id, for a proxy to route by' },
    grace: { type: 'string', help: `seconds that a dropped player has to return (${defaultLimits.graceSeconds})` },
    'max-connections': { type: 'string', help: `players at once (${defaultLimits.connections})` },
    'max-per-address': { type: 'string', help: `players from one address (${defaultLimits.connectionsPerAddress})` },
  },
  async run(args) {
    const options = readOptions(args)
    const stopped = askedToStop()
    const server = await serve(options).catch((error: Error) => Promise.reject(new Failure(error.message)))
    console.log(startupLines(server, options, args).join('\n'))
    await stopped
    await server.close()
    return 0
  },
}

function readOptions(args: CliArguments): ServeOptions {
  const { values, positionals } = args
  if (positionals.length > 0) throw new UsageError(`sheen serve takes only options, so leave out "${positionals[0]}".`)
  const text = (name: string): string | undefined => values[name]?.toString()
  const number = (name: string, low: number, high: number): number | undefined =>
    numberOption(args, name, wholeNumber(low, high))
  const origins = [values.origin ?? []].flat().map(String)
  if (origins.some((origin) => !/^https?:\/\//i.test(origin) || !URL.canParse(origin))) {
    throw new UsageError('--origin should be the address of a site, such as https://games.example.')
  }
  if (!/^[a-z\d]{1,20}$/i.test(text('name') ?? 'm'))
    throw new UsageError('--name should be 1 to 20 letters and digits.')
  // Node would take an empty host to mean every address.
  if (text('host')?.trim() === '') throw new UsageError('--host is empty; give an address, such as 0.0.0.0.')
  return {
    games: [diceRules, noughtsRules],
    site: findSite(),
    host: text('host'),
    name: text('name'),
    origins,
    // Saved games belong to an address, so a busy port gives way to its neighbours before a random one.
    port: number('port', 0, 65535) ?? [...range(10).map((offset) => usualPort + offset), 0],
    dicePort: number('dice-port', 0, 65535) ?? [usualDicePort, 0],
    limits: {
      graceSeconds: number('grace', 0, 86_400) ?? defaultLimits.graceSeconds,
      connections: number('max-connections', 1, 1_000_000) ?? defaultLimits.connections,
      connectionsPerAddress: number('max-per-address', 1, 1_000_000) ?? defaultLimits.connectionsPerAddress,
    },
  }
}

function startupLines(
  { url, port, dicePort }: RunningServer,
  { site }: ServeOptions,
  { values }: CliArguments,
): string[] {
  const lines = [`Sheen is at ${url}`, `The original dice protocol is on TCP port ${dicePort}.`]
  if (values.port === undefined && port !== usualPort) lines.push(`Port ${usualPort} was busy, so ${port} is used.`)
  if (values['dice-port'] === undefined && dicePort !== usualDicePort) {
    lines.push(`Port ${usualDicePort} was busy, so the original dice client cannot reach this server.`)
  }
  if (site === undefined) lines.push('The arcade has not been built, so only matches are served; run npm run build.')
  if (values.host === undefined) lines.push('Only this machine can connect; add --host 0.0.0.0 to let others in.')
  return lines
}

// The package as a user gets it: installed in an empty folder outside the checkout, with a space in its path.

import { exec, spawn } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { gzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { orThrow } from '../../src/core/decode/decode.js'
import { writeFiles } from '../../src/node/scaffold.js'
import { remixOf } from '../../src/studio/playground/remix/remix.js'
import { asViteProject } from '../../src/studio/playground/transfer/vite-project.js'
import { pressButton } from '../support/arcade.js'
import { useChromium } from '../support/chromium.js'
import { root } from '../support/program.js'
import { serveStatic } from '../support/site.js'

const newPage = useChromium()
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sheen package ')))
const [user, project] = [join(folder, 'user'), join(folder, 'my game')]
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const tarball = join(folder, `sheen-${manifest.version}.tgz`)
const install = 'npm install --prefer-offline --no-audit --no-fund'

/** As in a user's shell: without what npm and Vitest tell the processes that they start. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|NODE_ENV|NODE_PATH)/.test(name),
    ),
  ),
  NO_COLOR: '1',
}

function shell(command: string, cwd: string, input = ''): Promise<{ code: number; output: string }> {
  return new Promise((resolve) => {
    exec(command, { cwd, env }, (error, out, err) => resolve({ code: error?.code ?? 0, output: out + err })).stdin.end(
      input,
    )
  })
}

async function succeed(command: string, cwd: string, input?: string): Promise<string> {
  const { code, output } = await shell(command, cwd, input)
  expect(code, `${command}\n${output}`).toBe(0)
  return output
}

/** Starts a server for one test, and gives the address that it prints. */
function startServer(script: string, args: string[], cwd: string): Promise<string> {
  const server = spawn(process.execPath, [join(cwd, 'node_modules', script), ...args], { cwd, env })
  onTestFinished(() => void server.kill())
  return new Promise((resolve, reject) => {
    server.stdout.on(
      'data',
      (text) => /http:\/\/\S+/.test(text) && resolve(/http:\/\/\S+/.exec(stripVTControlCharacters(String(text)))[0]),
    )
    server.on('exit', (code) => reject(new Error(`${script} ended with ${code}`)))
  })
}

function emptyProject(path: string): string {
  mkdirSync(path)
  writeFileSync(join(path, 'package.json'), '{ "type": "module", "private": true }')
  return path
}

beforeAll(async () => {
  // Packing a copy without scripts leaves the build in place for the tests that run beside this one.
  const copy = join(folder, 'copy')
  for (const path of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(root, path), join(copy, path), { recursive: true })
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }))
  await succeed('npm pack --pack-destination ..', copy)
  await succeed(`${install} "${tarball}"`, emptyProject(user))
})
afterAll(() => rmSync(folder, { recursive: true, force: true }))

describe('the tarball', () => {
  it('satisfies publint and Are The Types Wrong', async () => {
    expect(await succeed(`npx publint --strict "${tarball}"`, root)).toContain('All good')
    await succeed(`npx attw --profile esm-only --no-definitely-typed "${tarball}"`, root)
  })

  const entries = Object.keys(manifest.exports)
    .filter((path) => !path.endsWith('.json'))
    .map((path) => `sheen${path.slice(1)}`)

  it('loads every entry in Node', async () => {
    writeFileSync(
      join(user, 'load.js'),
      `for (const entry of ${JSON.stringify(entries)}) console.log(Object.keys(await import(entry)).length > 0)`,
    )
    expect(await succeed('node load.js', user)).toBe('true\n'.repeat(entries.length))
  })

  it.each(['nodenext', 'bundler'])('compiles a strict program under %s resolution', async (resolution) => {
    cpSync(join(root, 'src/studio/arcade/gallery/examples/catch.ts'), join(user, 'catch.ts'))
    writeFileSync(
      join(user, 'all.ts'),
      entries.map((entry, index) => `export * as entry${index} from '${entry}'\n`).join(''),
    )
    const options = `--noEmit --strict --target es2022 --module ${resolution === 'bundler' ? 'esnext' : resolution} --moduleResolution ${resolution}`
    expect(
      await succeed(`node "${join(root, 'node_modules/typescript/bin/tsc')}" ${options} catch.ts all.ts`, user),
    ).toBe('')
  })

  it('serves the arcade', async () => {
    const page = await newPage({ serviceWorkers: 'block' })
    await page.goto(
      `${await startServer('sheen/dist/cli/main.js', ['--port', '0', '--dice-port', '0'], user)}#/minesweeper`,
    )
    expect(await page.locator('.stage canvas').getAttribute('aria-label')).toBe('minesweeper')
  })

  it('runs its commands', async () => {
    const sheen = (args: string, input?: string) =>
      succeed(`node node_modules/sheen/dist/cli/main.js ${args}`, user, input)
    expect(await succeed('npx sheen --version', user)).toContain(manifest.version)
    expect(await sheen('repl minesweeper', 'click(0, 0)\nsave("run.json")\n:t run\n')).toContain('run: Run<World>')
    expect(await sheen('replay run.json')).toContain('minesweeper')
    await sheen('render minesweeper --recording run.json --out run.gif')
    await sheen('render fifteen --out tiles.png')
    expect(['run.gif', 'tiles.png'].map((file) => readFileSync(join(user, file), 'latin1').slice(0, 4))).toEqual([
      'GIF8',
      '\x89PNG',
    ])
    await sheen('fuzz noughts --runs 2')
    await sheen('course "a course" --lesson 4')
    expect(await shell('npx sheen check "a course"', user)).toEqual({
      code: 1,
      output: expect.stringContaining('0 of 3 checks pass\n'),
    })
    expect((await shell('npx sheen play', user)).code).toBe(2)
  })

  it("makes a course, and an autograder whose scripts run in Gradescope's folders", async () => {
    await succeed(
      'npx sheen teach new "my course" && npx sheen teach gradescope "my course" --out autograder.zip',
      user,
    )
    const autograder = join(folder, 'autograder')
    const source = Object.entries(unzipSync(readFileSync(join(user, 'autograder.zip'))))
    const main = readFileSync(join(user, 'my course/01-bounce/solution.ts'), 'utf8').replace('> wall', '>= wall')
    writeFiles(
      autograder,
      new Map([...source.map(([path, bytes]) => [`source/${path}`, bytes]), ['submission/main.ts', main]]),
    )
    await succeed(
      'npm_config_prefer_offline=true bash source/setup.sh && cp source/run_autograder . && chmod +x run_autograder && ./run_autograder',
      autograder,
    )
    const { tests } = JSON.parse(readFileSync(join(autograder, 'results/results.json'), 'utf8'))
    expect(tests.map(({ score, max_score, status, visibility }) => [score, max_score, status, visibility])).toEqual([
      [1, 1, 'passed', 'visible'],
      [2, 2, 'passed', 'visible'],
      [1, 1, 'passed', 'visible'],
      [0, 1, 'failed', 'after_published'],
    ])
  })
})

describe('a project made by sheen new', () => {
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(project, file), change(readFileSync(join(project, file), 'utf8')))

  beforeAll(async () => {
    await succeed(`npx sheen new "${project}"`, user)
    await succeed(install, project)
  })

  it('tests and builds', async () => {
    expect(await succeed('npm test', project)).toContain('passed')
    await succeed('npm run build', project)
  })

  it("makes the README's game at most 12 kB gzipped, counting all that it fetches", async () => {
    cpSync(join(root, 'src/studio/arcade/gallery/examples/catch.ts'), join(project, 'src/main.ts'))
    await succeed('npx vite build', project)
    let bytes = 0
    const site = await serveStatic(
      join(project, 'dist'),
      (_file, contents) => ((bytes += gzipSync(contents).length), contents),
    )
    onTestFinished(site.close)
    const page = await newPage()
    await page.goto(site.url)
    await page.locator('canvas').click({ position: { x: 200, y: 90 } })
    await page.waitForLoadState('networkidle')
    console.log(`The first program fetches ${bytes} bytes, gzipped.`)
    expect(bytes).toSatisfy((size) => size > 5000 && size <= 12_000)
  })

  it('replays its inputs over each saved change, and keeps them through code that fails, under any base', async () => {
    const rules = (body: string) => `type Count = number\n\nexport function add(count: Count): Count {\n  ${body}\n}\n`
    writeFileSync(join(project, 'src/rules.ts'), rules('return count + 1'))
    writeFileSync(
      join(project, 'src/main.ts'),
      `import { black, circle, inWindow, play } from 'sheen'
       import { add } from './rules.js'
       window.game = play(inWindow('Count', [99, 99]), black, 0, 0, circle, (event, count) => (event.state === 'down' ? add(count) : count), (_, count) => count)`,
    )
    const page = await newPage()
    const count = () => page.evaluate('window.game?.world()').catch(() => 'reloading')
    await page.goto(await startServer('vite/bin/vite.js', ['--port', '0', '--base', '/my-game/'], project))
    await page.getByRole('button', { name: 'Debugger' }).waitFor()
    for (const key of ['a', 'b', 'c', 'Backquote']) await page.keyboard.press(key)
    await page.getByRole('slider').fill('4')

    edit('src/rules.ts', () => rules('return count + 10'))
    await expect.poll(count).toBe(20)
    expect(await page.locator('[data-step]').innerText()).toBe('step 4 of 6')

    edit('src/rules.ts', () => rules('return count +* 1'))
    await expect.poll(() => page.locator('vite-error-overlay .window').innerText()).toContain('rules.ts:4')
    edit('src/rules.ts', () => rules('if (count > 0) throw new Error("too many"); return 1'))
    await expect
      .poll(() => page.locator('footer').innerText())
      .toMatch(/step 3 \(key b down\): too many \(src\/rules\.ts:4\)/)

    edit('src/rules.ts', () => rules('return count + 100'))
    await expect.poll(count).toBe(200)
    await page.getByRole('tab', { name: 'REPL' }).click()
    await page.locator('sheen-repl textarea').fill('add(world)')
    await page.keyboard.press('Enter')
    await page.locator('sheen-repl').getByText('300', { exact: true }).waitFor()
    await pressButton(page, 'Back to the present')
    expect(await count()).toBe(300)

    const ask = async (line: string) => {
      await page.locator('sheen-repl textarea').fill(line)
      await page.keyboard.press('Enter')
    }
    edit(
      'src/rules.ts',
      () => `import { todo } from 'sheen'\n${rules("return count < 300 ? count + 100 : todo('add')")}`,
    )
    await page.getByRole('log').getByText('300', { exact: true }).waitFor({ state: 'detached' })
    await page.locator('canvas').press('d')
    await page.getByText('Next, write add. (src/rules.ts:5) It was given args = [300].').waitFor()
    edit('src/rules.ts', () => rules('return count + 7'))
    await expect.poll(count).toBe(21)
    await ask('add(...args)')
    await page.getByRole('log').getByText('307', { exact: true }).waitFor()
    await ask(':t add')
    await expect
      .poll(() => page.getByRole('log').innerText(), { timeout: 60_000 })
      .toContain('add: (count: number) => number')
  })
})

it("runs and builds the playground's download of the platformer, with the debugger", async () => {
  const zip = await asViteProject('Fox', orThrow(await remixOf('gallery/platformer')).source)
  writeFiles(folder, new Map(Object.entries(unzipSync(zip))))
  const download = join(folder, 'fox')
  await succeed(install, download)
  await succeed('npm run build', download)
  const page = await newPage()
  await page.goto(await startServer('vite/bin/vite.js', ['--port', '0'], download))
  const pane = () => page.getByRole('tabpanel').innerText()
  await pressButton(page, 'Debugger')
  await expect.poll(() => page.locator('canvas').press('Enter').then(pane)).toMatch(/screen "playing"/)
  await page.getByRole('tab', { name: 'Picture' }).click()
  await pressButton(page, 'Point at a shape')
  await page.locator('[data-sheen-picker]').click()
  await expect.poll(pane).toMatch(/Drawn by\s+src\/\w+\.ts:\d+/)
})

it('installs from a git URL, which builds it', { timeout: 400_000 }, async () => {
  const fromGit = emptyProject(join(folder, 'from git'))
  await succeed(`${install} "git+${pathToFileURL(root).href}"`, fromGit)
  expect(await succeed('npx sheen repl', fromGit, 'magV([3, 4])\n')).toContain('5')
  expect(readFileSync(join(fromGit, 'node_modules/sheen/dist/site/index.html'), 'utf8')).toContain('sheen-arcade')
})

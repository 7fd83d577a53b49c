import { memoryFiles } from '@skillhelm/core';
import { opfsFiles } from '@skillhelm/core/opfs';
import { runProcess } from '@skillhelm/sandbox-core';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { limitStorage, randomBytes } from '../../../test-support/browser-quota.ts';
import { createBrowserSandbox, type BrowserSandboxOptions, type LoadProgress } from '../src/index.ts';
import { openIn, programOf, runOnce, skillOf } from './calls.ts';

const sandbox = createBrowserSandbox();
afterAll(() => sandbox.close());

function anotherSandbox(options?: BrowserSandboxOptions) {
  const another = createBrowserSandbox(options);
  onTestFinished(() => another.close());
  return another;
}

const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

describe('typed scripts', () => {
  test('import TypeScript, JSON and dynamic siblings, each once', async () => {
    const outcome = await runOnce(sandbox, {
      'scripts/main.ts': `
          import { type Count, double } from './lib/double.ts';
          import data from '../data.json' with { type: 'json' };
          export * from './lib/double.js';
          const name = 'double';
          const again = await import(\`./lib/\${name}.ts\`);
          export function run({ n }: { n: Count }) {
            console.log('✓', { n });
            return [double(n), data.word, again.double === double];
          }`,
      'scripts/lib/double.ts':
        'export type Count = number; enum By { Two = 2 } export const double = (n: Count) => n * By.Two;',
      'data.json': '{ "word": "é" }',
    });
    expect(outcome).toMatchObject({ exitCode: 0, value: [4, 'é', true], stdout: '✓ {"n":2}\n' });
  });

  test.each([
    ["import 'node:fs'", 'imports "node:fs". In a browser a script can import only'],
    ["import './gone.js'", 'Cannot import /skills/demo/gone.js'],
    ["import '../other/main.js'", 'Cannot import /skills/other/main.js'],
    ["import './circle.js'", 'in a circle'],
    ['export const run = () => new Promise(() => setTimeout(() => { throw new Error("late"); }))', 'late'],
  ])('%s fails and says why', async (source, message) => {
    const { error } = await runOnce(sandbox, { 'main.js': source, 'circle.js': "import './main.js'" });
    expect(error?.message).toContain(message);
  });

  test('are inspected without being run', async () => {
    const source = `
      for (;;);
      enum Unit { Metre = 'm' }
      interface Base { /** How far. */ length: number }
      interface Input extends Base { units?: Array<Unit>; sign: -1 | 1 }
      /** Measures. */
      export function run(input: Input) {}`;
    expect(await sandbox.inspect('main.ts', source)).toEqual({
      description: 'Measures.',
      inputSchema: {
        type: 'object',
        properties: {
          length: { type: 'number', description: 'How far.' },
          units: { type: 'array', items: { type: 'string', enum: ['m'] } },
          sign: { type: 'number', enum: [-1, 1] },
        },
        required: ['length', 'sign'],
      },
    });
    expect(await sandbox.inspect('main.js', 'export run {')).toBeUndefined();
  });
});

describe('the page', () => {
  test('goes on while a script loops, and the loop is ended', async () => {
    const stop = new AbortController();
    const run = runOnce(
      sandbox,
      { 'main.js': 'export function run() { console.log("in"); for (;;); }' },
      { signal: stop.signal, onOutput: () => requestAnimationFrame(() => stop.abort(new Error('drawn'))) },
    );
    await expect(run).rejects.toThrow('drawn');
  });

  test('gets a flood of output in few messages', async () => {
    let messages = 0;
    const source = 'export function run() { for (let n = 0; n < 200000; n++) console.log("x"); }';
    const { stdout } = await runOnce(sandbox, { 'main.js': source }, { onOutput: () => messages++ });
    expect(stdout).toBe('x\n'.repeat(200_000));
    expect(messages).toBeLessThan(20_000);
  });

  test('loads only what a script needs, and reports the progress', async () => {
    const progress: LoadProgress[] = [];
    const fresh = anotherSandbox({ onProgress: (step) => progress.push(step) });
    await runOnce(fresh, { 'main.js': 'export const run = () => 1' });
    expect(new Set(progress.map(({ file }) => file))).toEqual(new Set(['guest.js']));
    await runOnce(fresh, { 'main.sh': 'echo hi' });
    expect(new Set(progress.map(({ file }) => file))).toEqual(new Set(['guest.js', 'shell.js']));
    expect(progress.at(-1)?.loadedBytes).toBe(progress.at(-1)?.totalBytes);
  });

  test('is told where the files were looked for', async () => {
    const run = runOnce(anotherSandbox({ assets: '/elsewhere' }), { 'main.js': '' });
    await expect(run).rejects.toMatchObject({
      code: 'ASSET_MISSING',
      message: expect.stringContaining('/elsewhere/guest.js'),
    });
  });

  test('loses the iframe, and any running script, on close', async () => {
    const frames = () => document.querySelectorAll('iframe').length;
    const before = frames();
    const fresh = anotherSandbox();
    const source = 'export function run() { console.log("in"); for (;;); }';
    const run = runOnce(fresh, { 'main.js': source }, { onOutput: () => void fresh.close() });
    await expect(run).rejects.toMatchObject({ code: 'SANDBOX_CLOSED' });
    await fresh.close();
    await expect(openIn(fresh)).rejects.toMatchObject({ code: 'SANDBOX_CLOSED' });
    expect(frames()).toBe(before);
  });
});

describe('command-line scripts', () => {
  const shell = (session, command, options?) => runProcess(session, { kind: 'shell', command }, options);

  test('a shell command pipes through Python and gzip, and its changes are saved', async () => {
    const files = memoryFiles({ '/work/in.txt': 'é\n', '/work/old/a': '' });
    const session = await openIn(sandbox, { files, path: '/work' });
    await session.mount(skillOf({ 'up.py': 'print(input().upper())' }));
    const command = 'gzip -c in.txt | gunzip | python3 /skills/demo/up.py > out.txt; rm -r old; mkdir empty';
    const { exitCode, stderr, error, notes } = await shell(session, command);
    expect({ exitCode, stderr, error, notes }).toEqual({ exitCode: 0, stderr: '' });
    expect(text(await files.read('/work/out.txt'))).toBe('É\n');
    expect((await files.list('/work')).map(({ name }) => name).sort()).toEqual(['empty', 'in.txt', 'out.txt']);
  });

  test('output that is not text keeps its bytes', async () => {
    const { output } = await runOnce(sandbox, { 'main.py': 'import sys\nsys.stdout.buffer.write(b"caf\\xe9")' });
    expect([...output.stdout.bytes]).toEqual([99, 97, 102, 0xe9]);
  });

  test.each([
    ['a protected name', 'mv a .mcp.json'],
    ['a hidden name', 'gzip -c a > .env && rm a'],
    ['a protected name, and is replaced', 'mv a .mcp.json; echo other > a'],
    ['a folder that does not last', 'mkdir /out; mv a /out/'],
    ['a folder that does not last, by Python', `python3 -c "import os; os.mkdir('/out'); os.rename('a', '/out/a')"`],
    ['the place of a folder with a hidden file', 'rm -r app; mv a app'],
  ])('a file stays that moves to %s', async (_, command) => {
    const files = memoryFiles({ '/work/a': 'mine', '/work/app/.env': 'KEY' });
    const { error, notes } = await shell(await openIn(sandbox, { files, path: '/work' }), command);
    expect(error?.code).toBe('PATH_PROTECTED');
    expect(notes?.join(' ')).toMatch(/could not be saved.*neither changed nor removed: .*\/workspace\/a\b/);
    expect([text(await files.read('/work/a')), text(await files.read('/work/app/.env'))]).toEqual(['mine', 'KEY']);
    expect((await files.list('/work')).map(({ name }) => name).sort()).toEqual(['a', 'app']);
  });

  test("a file stays that moves while the site's storage is full", async () => {
    const workspace = { files: opfsFiles(), path: `/${crypto.randomUUID()}`, fresh: true };
    onTestFinished(() => workspace.files.remove(workspace.path));
    const session = await openIn(sandbox, workspace);
    await session.files.write('/workspace/a', randomBytes(2 ** 20));
    await limitStorage(1000);
    expect((await shell(session, 'mv a b')).error?.message).toContain('storage for this site is full');
    expect(await session.files.list('/workspace')).toEqual([{ name: 'a', kind: 'file' }]);
  });

  test('removing a folder spares the hidden file in it, and says so', async () => {
    const files = memoryFiles({ '/work/app/.env': 'KEY', '/work/app/a': '' });
    const { notes } = await shell(await openIn(sandbox, { files, path: '/work' }), 'rm -r app');
    expect(notes).toEqual(['These could not be removed: /workspace/app.']);
    expect(await files.list('/work/app')).toEqual([{ name: '.env', kind: 'file' }]);
  });

  test('a command that is ended saves nothing, and the model hears why', async () => {
    const session = await openIn(sandbox);
    const { notes } = await shell(session, 'echo > a; sleep 60 &', { limits: { scriptSeconds: 0.3 } });
    expect(notes?.join(' ')).toMatch(/no background processes.*none of its changes to files were saved/);
    expect(await session.files.list('/workspace')).toEqual([]);
  });

  test('the shell has what the description promises, and lacks what it denies', async () => {
    expect(await sandbox.describe?.()).toMatch(/jq, curl and python3.*pip install.*no Node, Git/);
    const { stdout } = await shell(await openIn(sandbox), 'which jq curl python3 node git pip npm');
    expect(stdout).toBe('/usr/bin/jq\n/usr/bin/curl\n/usr/bin/python3\n/usr/bin/pip\n');
  });

  test('Python keeps its files but no state from one call to the next, and its random numbers differ', async () => {
    const program = programOf({
      'main.py': `import json, os, random
for path in ("/tmp/calls", os.path.expanduser("~/calls")):
    with open(path, "a") as file:
        file.write("x")
    print(open(path).read(), end=" ")
print(hasattr(json, "mark"), random.random())
json.mark = 1`,
    });
    const session = await openIn(sandbox);
    const [first, second] = [await runProcess(session, program), await runProcess(session, program)];
    expect(second.stdout).toMatch(/^xx xx False 0\.\d+/);
    expect([second.error, second.notes]).toEqual([undefined, undefined]);
    expect(second.stdout.split(' ').at(-1)).not.toBe(first.stdout.split(' ').at(-1));
  });

  test("Python's memory is limited", async () => {
    const session = await openIn(sandbox, undefined, { scriptMemoryBytes: 128 * 2 ** 20 });
    const outcome = await runProcess(session, programOf({ 'main.py': 'a = bytearray(300 * 2**20)\nprint("got it")' }));
    expect(outcome).toMatchObject({ stdout: '', error: { details: { limit: 'scriptMemoryBytes' } } });
  });

  test('one for Node is refused', async () => {
    const skill = skillOf({ 'a.js': '' });
    const run = runProcess(await openIn(sandbox), {
      kind: 'script',
      skill,
      path: 'a.js',
      language: 'javascript',
      args: [],
    });
    await expect(run).rejects.toMatchObject({ code: 'SCRIPT_UNSUPPORTED' });
  });
});

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { findProgram } from '../../../test-support/programs.ts';
import { freshWorkspace, namedWorkspace } from '../src/index.ts';
import { guestOutput } from '../src/view/guest-output.ts';
import { openPortable } from './portable-session.ts';
import { hasOsTier } from './subject.ts';

const version = 'import random, sys\nprint(sys.platform, random.random())';

test("Python's snapshot is made once, serves other sandboxes, and is out of a script's reach", async () => {
  const root = tempFolder();
  const sandbox = { cacheFolder: join(root, 'cache') };
  const first = await (await openPortable({ sandbox })).python(version);
  const [name = '', ...others] = readdirSync(join(root, 'cache'));
  const made = statSync(join(root, 'cache', name));
  expect(others).toEqual([]);

  const second = await openPortable({ sandbox, workspace: namedWorkspace(root) });
  const { stdout } = await second.python(version);
  expect(stdout).toMatch(/^emscripten 0\.\d+/);
  expect(stdout).not.toBe(first.stdout);
  expect((await second.shell(`echo > cache/${name}`)).exitCode).toBe(1);
  expect(statSync(join(root, 'cache', name))).toMatchObject({ ino: made.ino, size: made.size });
});

test('prepared packages can be imported but not changed, and a shell script calls Python', async () => {
  const packages = tempFolder({
    'python/greet/__init__.py': 'word = "héllo"',
    'node_modules/greet/index.js': 'exports.word = "héllo"',
  });
  const env = { PYTHONPATH: join(packages, 'python'), NODE_PATH: join(packages, 'node_modules') };
  const { shell, script, at } = await openPortable({ sandbox: { readOnly: [packages] } });
  const command = 'mkdir -p out/empty; python3 -c "import greet; print(greet.word)" > out/a; chmod +x out/a';
  expect(await shell(command, { env })).toMatchObject({ exitCode: 0, stderr: '' });
  expect(readFileSync(at('out/a'), 'utf8')).toBe('héllo\n');
  expect(statSync(at('out/a')).mode & 0o100).toBe(0o100);
  expect(existsSync(at('out/empty'))).toBe(true);
  expect((await shell('echo > "$PYTHONPATH/greet/__init__.py"', { env })).exitCode).toBe(1);
  expect((await script({ 'a.mjs': "import { word } from 'greet'; console.log(word)" }, { env })).stdout).toBe(
    'héllo\n',
  );
});

describe.each(['process', 'worker', 'inline'])('%s', (tier) => {
  test('a typed script imports TypeScript as its author wrote it, and gives its paths as the guest has them', async () => {
    const { typed } = await openPortable({ sandbox: { tier } });
    const { value, error } = await typed({
      'scripts/main.ts': `import { a } from './a'; import { b } from './b.js'; import { c } from './c';
        export const run = () => [a + b + c, import.meta.dirname];`,
      'scripts/a.ts': 'export const a: number = 1;',
      'scripts/b.ts': 'export const b: number = 2;',
      'scripts/c/index.ts': 'export const c: number = 4;',
    });
    expect(error).toBe(undefined);
    expect(value).toEqual([7, tier === 'inline' ? expect.any(String) : '/skills/probe/scripts']);
  });
});

test('command-line scripts import their neighbours as their authors wrote it', async () => {
  const { script } = await openPortable();
  const typescript = await script({
    'scripts/main.ts': "import { a } from './a'; import { b } from './b.js'; console.log(a + b, import.meta.dirname);",
    'scripts/a.ts': 'export const a: number = 1;',
    'scripts/b.ts': 'export const b: number = 2;',
  });
  expect(typescript).toMatchObject({ stdout: '3 /skills/probe/scripts\n', stderr: '' });
  const python = await script({
    'scripts/tool/main.py': 'from . import a\nfrom ..b import b\nif __name__ == "__main__": print(a.a + b)',
    'scripts/tool/a.py': 'a = 1',
    'scripts/b.py': 'b = 2',
  });
  expect(python).toMatchObject({ stdout: '3\n', stderr: '' });
});

test("JavaScript finds the other programs' files at the same paths", async () => {
  const { shell, script } = await openPortable();
  await shell('printf 1 > /tmp/a; printf 2 > ~/a; printf 3 > a; echo "exports.n = 4" > /tmp/n.cjs');
  const source = `import fs, { createReadStream, readFileSync } from 'node:fs';
    import { readFile } from 'node:fs/promises';
    import { homedir, tmpdir } from 'node:os';
    import { text } from 'node:stream/consumers';
    const made = fs.mkdtempSync(tmpdir() + '/x-');
    fs.cpSync('/skills/probe', made, { recursive: true });
    console.log(readFileSync('/tmp/a', 'utf8'), await readFile(homedir() + '/a', 'utf8'),
      await text(createReadStream('/workspace/a')), (await import('/tmp/n.cjs')).n, readFileSync('/dev/stdin', 'utf8'),
      process.cwd(), fs.realpathSync(process.argv[1]) === import.meta.filename);
    fs.writeFileSync('made', made);`;
  expect(await script({ 'a.mjs': source }, { stdin: '5' })).toMatchObject({
    stdout: '1 2 3 4 5 /workspace true\n',
    stderr: '',
  });
  expect((await shell('ls "$(cat made)"')).stdout).toContain('a.mjs');
});

test('a path of the host is replaced also where a chunk ends in it', () => {
  const chunks: Uint8Array[] = [];
  const output = guestOutput([{ source: '/hôst/a', target: '/skills' }], (bytes) => chunks.push(bytes));
  for (const byte of Buffer.from('at /hôst/a/x /hôst/ab /hôst/a')) output.write(Uint8Array.of(byte), 'stdout');
  output.finish({ exitCode: 0 });
  expect(Buffer.concat(chunks).toString()).toBe('at /skills/x /hôst/ab /skills');
});

test('output that is not UTF-8 arrives as it was written', async () => {
  const bytes = Buffer.from('caf\xe9\xff', 'latin1');
  const { shell, python, script, typed } = await openPortable({ workspace: freshWorkspace(tempFolder({ a: bytes })) });
  const write = "process.stdout.write(process.getBuiltinModule('fs').readFileSync('a'))";
  for (const { output } of [
    await shell('cat a'),
    await python("import sys; sys.stdout.buffer.write(open('a', 'rb').read())"),
    await script({ 'a.mjs': write }),
    await typed({ 'a.mjs': `export const run = () => ${write};` }),
  ]) {
    expect(Buffer.from(output.stdout.bytes)).toEqual(bytes);
  }
});

test('a command with & is told that nothing goes on, also when it is ended', async () => {
  const { shell, sandbox } = await openPortable();
  expect(await sandbox.describe()).toContain('`&`');
  expect(await shell('sleep 60 & echo next', { limits: { scriptSeconds: 0.1 } })).toMatchObject({
    exitCode: null,
    notes: [expect.stringContaining('no background processes')],
  });
});

test("curl's request goes to the broker", async () => {
  const { shell } = await openPortable();
  const broker = async (capability, { url }) => ({
    url,
    status: 200,
    headers: [],
    base64: btoa(`${capability} ${url}`),
  });
  expect((await shell('curl -sS http://127.0.0.2:9/a', { broker })).stdout).toBe('fetch http://127.0.0.2:9/a');
  expect((await shell('curl -sS http://127.0.0.2:9/a')).stderr).toContain('fetch is off');
});

test.runIf(hasOsTier)("a typed script's fetch reaches its session's own loopback without the host", async () => {
  const { typed } = await openPortable({ sandbox: { tier: 'os' } });
  const source = `import { createServer } from 'node:http';
    export async function run(input, context) {
      const server = createServer((request, response) => request.pipe(response));
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      const url = 'http://127.0.0.1:' + server.address().port;
      return Promise.all([fetch, context.fetch].map(async (send) => (await send(url, { method: 'POST', body: 'é' })).text()));
    }`;
  expect((await typed({ 'a.mjs': source })).value).toEqual(['é', 'é']);
});

test.runIf(hasOsTier)('the os tier uses portable Python where none is installed', async () => {
  const programs = join(tempFolder(), 'bin');
  mkdirSync(programs);
  symlinkSync(findProgram('bwrap')!, join(programs, 'bwrap'));
  vi.stubEnv('PATH', programs);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { python, session, at } = await openPortable({ sandbox: { tier: 'os' } });
  expect((await python(`${version}\nopen('a', 'w').write('saved')`)).stdout).toMatch(/^emscripten/);
  expect([session.enforced.tier, readFileSync(at('a'), 'utf8')]).toEqual(['os', 'saved']);
});

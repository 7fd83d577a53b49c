// The logic for other systems, on their layouts. None of it shows that a guest starts there.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hostCommand } from '@skillhelm/core/internal/node';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { findPrograms, findPython } from '../src/interpreters.ts';
import { pipWithoutBuilds } from '../src/requirements/installers.ts';
import { macSystemPaths } from '../src/os/mac-paths.ts';
import { readNpmSettings } from '../src/packages/settings/npm.ts';
import { readPythonSettings } from '../src/packages/settings/python.ts';
import { trace } from '../src/workspace/guard/paths.ts';

const { platform } = process;
const pretend = (value: string) => Object.defineProperty(process, 'platform', { value });

afterEach(() => {
  pretend(platform);
  vi.unstubAllEnvs();
});

describe('macOS', () => {
  const etc = ['openssl@3', 'ca-certificates', 'fonts', 'my.cnf', 'npmrc'];
  const folders = { '/opt/homebrew/etc': etc, '/usr/local/etc': etc, '/Applications': ['LibreOffice.app', 'Mail.app'] };
  const paths = macSystemPaths((folder) => folders[folder] ?? []);
  const isReadable = (path: string) => paths.some((allowed) => `${path}/`.startsWith(`${allowed}/`));

  test.each(['/opt/homebrew', '/usr/local'])(
    "Homebrew's programs in %s can read what they need, and no server's data",
    (prefix) => {
      const needed = [
        'etc/openssl@3/openssl.cnf',
        'etc/ca-certificates/cert.pem',
        'bin/node',
        'Cellar/node/24/bin/node',
      ];
      const kept = ['etc/my.cnf', 'etc/npmrc', 'etc/openssl@3/private/key.pem', 'var/postgresql@17/base'];
      expect([...needed, ...kept].filter((path) => isReadable(`${prefix}/${path}`))).toEqual(needed);
    },
  );

  test('the links at the top are readable, and not all that they lead to', () => {
    const needed = ['/etc', '/var', '/tmp', '/private/etc/ssl/cert.pem', '/Applications/LibreOffice.app/Contents'];
    const kept = [
      '/private/etc/sudoers',
      '/private/var/folders/a',
      '/private/tmp/a',
      '/Users/a',
      '/Applications/Mail.app',
    ];
    expect([...needed, ...kept].filter(isReadable)).toEqual(needed);
  });

  test("Homebrew is on a guest's PATH, also where the host's lacks it", async () => {
    pretend('darwin');
    vi.stubEnv('PATH', '');
    vi.resetModules();
    const { findToolchain } = await import('../src/packages/toolchain.ts');
    const mount = (source: string) => ({ source, target: source });
    const env = (await findToolchain()).setUp({
      home: mount(tempFolder()),
      tools: mount(tempFolder()),
      workspace: '/w',
    });
    expect(env.PATH).toMatch(/\/opt\/homebrew\/bin.*\/usr\/bin/);
  });

  test('sandbox-runtime is installed with the package', () => {
    const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
    expect(Object.keys(manifest.optionalDependencies)).toContain('@anthropic-ai/sandbox-runtime');
  });
});

describe('Windows', () => {
  function onWindows(files: Record<string, string>, path: string[] = []) {
    const root = tempFolder(files);
    for (const name of Object.keys(files)) chmodSync(join(root, name), 0o755);
    pretend('win32');
    vi.stubEnv('PATH', ['.', ...path.map((folder) => join(root, folder))].join(delimiter));
    return root;
  }

  test("Python is found by its .exe, past the Store's stub and behind a virtual environment", async () => {
    const files = [
      'WindowsApps/python3.exe',
      'Python313/python.exe',
      'Python313/python3.dll',
      'Python313/python313.dll',
      'Python313/Lib/os.py',
      'app/.venv/Scripts/python.exe',
    ];
    const root = onWindows(Object.fromEntries(files.map((name) => [name, ''])), ['WindowsApps', 'Python313']);
    const expected = { executable: join(root, 'Python313/python.exe'), version: '3.13' };
    expect(await findPython()).toMatchObject(expected);
    expect(findPrograms('python.exe')).toEqual([expected.executable]);

    writeFileSync(join(root, 'app/.venv/pyvenv.cfg'), `home = ${join(root, 'Python313')}\r\n`);
    vi.stubEnv('PATH', join(root, 'app/.venv/Scripts'));
    expect(await findPython()).toMatchObject({ ...expected, venv: join(root, 'app/.venv') });
  });

  test('Git and npm start by absolute paths from PATH, never from the working folder', () => {
    const root = onWindows({ 'Git/git.exe': '', 'nodejs/node_modules/npm/bin/npm-cli.js': '' }, ['Git', 'nodejs']);
    expect(hostCommand('git')).toEqual([join(root, 'Git/git.exe')]);
    expect(hostCommand('npm')).toEqual([process.execPath, join(root, 'nodejs/node_modules/npm/bin/npm-cli.js')]);
    vi.stubEnv('PATH', '.');
    expect(hostCommand('git')).toEqual([join(process.execPath, '../git.exe')]);
  });

  test("the user's mirrors are read from APPDATA", () => {
    const root = onWindows({
      'pip/pip.ini': '[global]\r\nindex-url = https://pip.example/simple/\r\n',
      'npm/etc/npmrc': 'registry=https://npm.example/\r\n',
    });
    for (const name of Object.keys(process.env)) if (/^(pip_|uv_|npm_config_)/i.test(name)) vi.stubEnv(name, undefined);
    for (const name of ['APPDATA', 'PROGRAMDATA', 'HOME', 'USERPROFILE'])
      vi.stubEnv(name, name === 'APPDATA' ? root : tempFolder());
    expect(readPythonSettings().indexes.map(String)).toEqual(['https://pip.example/simple/']);
    expect(String(readNpmSettings().registryOf('left-pad'))).toBe('https://npm.example/');
  });

  test.runIf(platform !== 'win32')('the guard follows a junction, and a link with backslashes', () => {
    const root = onWindows({ 'a/file': '' });
    symlinkSync('c:\\project\\.claude', join(root, 'junction'));
    symlinkSync('..\\b\\c', join(root, 'a/link'));
    expect([trace(`${root}/junction/x`).end, trace(`${root}/a/link`).end]).toEqual([
      'C:/project/.claude/x',
      `${root}/b/c`,
    ]);
  });
});

const hasPip = platform === 'linux' && spawnSync('python3', ['-c', 'import pip']).status === 0;

test.runIf(hasPip)('on musl, pip may ask the loader for its version', () => {
  // A program that names musl's loader, for pip to take as its Python.
  const program = readFileSync('/bin/true', 'latin1').replace(/\/lib(64)?\/ld-linux[^\0]*/, (name) =>
    './ld-musl'.padEnd(name.length, '\0'),
  );
  const cwd = tempFolder({
    python: Buffer.from(program, 'latin1'),
    'ld-musl': "#!/bin/sh\nprintf 'musl libc\\nVersion 1.2.5\\n' >&2\n",
  });
  chmodSync(join(cwd, 'ld-musl'), 0o755);
  const source = `import sys; sys.executable = 'python'\n${pipWithoutBuilds}`;
  const { stdout, stderr } = spawnSync('python3', ['-c', source, 'debug', '--verbose'], { cwd, encoding: 'utf8' });
  expect(stdout + stderr).toContain('musllinux_1_2');
});

import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  readlinkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram, hasChromium } from '../../../test-support/programs.ts';
import { stubVariables, testRegistry } from '../../../test-support/registry-fixture.ts';
import { createNodeSandbox, freshWorkspace, openEnvironments } from '../src/index.ts';
import { findPrograms, findPython } from '../src/interpreters.ts';
import { ownSkill } from '../src/own-skill.ts';
import { findToolchain } from '../src/packages/toolchain.ts';

const hasPrograms = ['bwrap', 'python3', 'npm'].every((name) => available(findProgram(name), name));

const program = (text: string) => ({ source: `def main(): print(${JSON.stringify(text)})` });
const packages = {
  python: [{ name: 'greeting', ...program('hello'), requires: ['helper'] }, { name: 'helper' }, { name: 'other' }],
  npm: [
    { name: 'shout', source: 'module.exports = "HELLO";' },
    {
      name: '@acme/modern',
      source: 'export default "MODERN";',
      manifest: { type: 'module', exports: { import: './index.js' } },
    },
    { name: 'tool', source: '#!/usr/bin/env node\nconsole.log("tool");', manifest: { bin: 'index.js' } },
  ],
};

/** A guest of the os tier. `shell` gives what a command printed, and throws if it failed. */
async function openGuest(files: Record<string, string> = {}, readOnly: string[] = []) {
  const sandbox = await createNodeSandbox({ tier: 'os', cacheFolder: tempFolder(), readOnly });
  onTestFinished(() => sandbox.close());
  const folder = tempFolder(files);
  const asked: string[] = [];
  const network = { authorize: async (host: string) => (asked.push(host), false), authorizePackages: async () => true };
  const session = await sandbox.open({ workspace: freshWorkspace(folder), limits: defaultLimits, network });
  async function shell(command: string): Promise<string> {
    const { exitCode, stdout, stderr } = await runProcess(session, { kind: 'shell', command: `set -e; ${command}` });
    if (exitCode !== 0) throw new Error(`${command}\n${stdout}${stderr}`);
    return stdout;
  }
  return { shell, session, folder, asked };
}

/** A copy of the system's Python, without pip and ensurepip. */
async function barePython(): Promise<string> {
  const { executable, library } = (await findPython())!;
  const prefix = tempFolder();
  cpSync(executable, `${prefix}/bin/${basename(library)}`);
  symlinkSync(basename(library), `${prefix}/bin/python3`);
  mkdirSync(`${prefix}/lib/${basename(library)}`, { recursive: true });
  for (const name of readdirSync(library).filter((other) => !['ensurepip', 'site-packages'].includes(other))) {
    symlinkSync(`${library}/${name}`, `${prefix}/lib/${basename(library)}/${name}`);
  }
  return `${prefix}/bin`;
}

describe.runIf(hasPrograms)('in a guest', { timeout: 120_000 }, () => {
  test("pip installs on the system's Python, and scripts import from the home and from a workspace's .venv", async () => {
    await testRegistry(packages);
    stubVariables({ PATH: `/usr/bin:${process.env.PATH}` });
    const { shell } = await openGuest();
    expect(await shell('pip3 install -q greeting; greeting')).toBe('hello\n');
    await shell('python -m venv --without-pip .venv; python -m pip --python .venv/bin/python install -q other');
    expect(await shell('python -c "import helper, other; print(helper.__file__, other.__file__)"')).toMatch(
      /^\/home\/guest\/\S+ \/workspace\/.venv\/\S+\n$/,
    );
  });

  const wheels = '/usr/share/python-wheels';
  test.runIf(available(existsSync(wheels), 'python3-venv'))(
    'a Python without pip and ensurepip gets both',
    async () => {
      stubVariables({ PATH: '/usr/bin' });
      const folders = [await barePython(), '/usr/bin', '/bin'];
      await testRegistry(packages);
      stubVariables({ PATH: folders.join(':'), PIP_FIND_LINKS: wheels });
      const { shell } = await openGuest();
      await expect(shell('python -c "import ensurepip"')).rejects.toThrow('No module');
      expect(await shell('python -m venv v; v/bin/pip install -q greeting; v/bin/greeting')).toBe('hello\n');
      expect(await shell('pip install -q other; python -c "import pip; print(pip.__file__)"')).toContain(
        '/home/guest/',
      );
    },
  );

  test("npm's lock names no gateway and installs again, and a skill's scripts import what is installed", async () => {
    await testRegistry(packages);
    const { shell, session, folder } = await openGuest();
    await shell('npm install shout; rm -r node_modules ~/.npm; npm ci; npm install -g @acme/modern tool');
    const lock = JSON.parse(readFileSync(`${folder}/package-lock.json`, 'utf8'));
    expect(lock.packages['node_modules/shout'].resolved).toBe('https://registry.npmjs.org/shout/-/shout-1.0.0.tgz');
    const source = `import a from 'shout'; import b from '@acme/modern'; import { createRequire } from 'node:module';
      console.log(a, b, createRequire(import.meta.url)('shout'));`;
    const path = await session.mount(await ownSkill('main.mjs', source));
    expect(await shell(`cd /tmp; node ${path}/main.mjs; tool; npx -y tool@1`)).toBe('HELLO MODERN HELLO\ntool\ntool\n');
  });

  test('TypeScript finds ./x, ./x.js and a folder, and a module that is missing keeps its error', async () => {
    const { shell } = await openGuest({
      'main.ts': `import { a } from './a'; import { a as b } from './a.js'; import { c } from './lib'; console.log(a, b, c);`,
      'a.ts': 'export const a: number = 1;',
      'lib/index.ts': 'export const c: number = 2;',
      'common.cts': `console.log(require('./a').a, require('./lib').c);`,
      'broken.ts': `import './absent';`,
    });
    expect(await shell('node main.ts 2>&1; node common.cts 2>&1')).toBe('1 1 2\n1 2\n');
    await expect(shell('node broken.ts')).rejects.toThrow(`Cannot find module '/workspace/absent' imported from`);
  });

  test('TypeScript imports a type without `type`, knows its folder as under Bun, and fails at its own lines', async () => {
    const { shell } = await openGuest({
      'main.ts': `import { Shape, area } from './shape';\nconst s: Shape = { side: 3 };\nconsole.log(area(s), __dirname, import.meta.dir);`,
      'shape.ts': 'export interface Shape { side: number }\nexport const area = ({ side }: Shape) => side ** 2;',
      'fails.ts': `import { Shape } from './shape';\n\ninterface Other {\n  shape: Shape;\n}\nthrow new Error('no');`,
      'common.ts': `import type { PlatformPath } from 'node:path';\nconst path: PlatformPath = require('node:path');\nconsole.log(path.sep);`,
    });
    expect(await shell('node main.ts 2>&1; node common.ts 2>&1')).toBe('9 /workspace /workspace\n/\n');
    await expect(shell('node fails.ts')).rejects.toThrow('/workspace/fails.ts:6:7');
  });

  test.runIf(hasChromium())("Playwright starts the host's Chromium, which asks for no host by itself", async () => {
    const playwright = createRequire(import.meta.resolve('playwright')).resolve('playwright-core');
    const { shell, asked } = await openGuest({}, [dirname(playwright)]);
    const script = `require(process.argv[1]).chromium.launch().then(async (browser) => {
      const page = await browser.newPage();
      await page.setContent("<title>Shown</title>");
      console.log(await page.title());
      await browser.close();
    })`;
    expect(await shell(`node -e '${script}' '${playwright}'`)).toBe('Shown\n');
    expect(asked).toEqual([]);
  });

  test('a host without uv gets it from the registry, once', async () => {
    const { requests } = await testRegistry({ python: [{ name: 'uv', program: '#!/bin/sh\necho uv "$@"; exit 3\n' }] });
    const folders = process.env.PATH!.split(':').filter((folder) => !existsSync(`${folder}/uv`));
    stubVariables({ PATH: folders.join(':') });
    const { shell } = await openGuest();
    expect(await shell('uvx ruff || echo $?; uv run x || true')).toBe('uv tool uvx ruff\n3\nuv run x\n');
    expect(requests).toHaveLength(2);
  });

  test.runIf(available(findProgram('uv'), 'uv'))(
    "uv installs, runs, and keeps PyPI's addresses in its lock",
    async () => {
      await testRegistry(packages);
      const { shell, folder } = await openGuest({
        'script.py': '# /// script\n# dependencies = ["greeting"]\n# ///\nimport greeting; greeting.main()\n',
        'app/pyproject.toml':
          '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["greeting"]\n',
      });
      const commands = 'uv run script.py; uvx greeting; uv pip install --system other; python -c "import other"';
      expect(await shell(commands)).toBe('hello\nhello\n');
      expect(await shell('cd app; uv lock; uv cache clean; uv run --locked greeting')).toBe('hello\n');
      const lock = readFileSync(`${folder}/app/uv.lock`, 'utf8');
      expect(new Set(lock.match(/https?:\/\/[^/]+/g))).toEqual(
        new Set(['https://pypi.org', 'https://files.pythonhosted.org']),
      );

      // The lock of someone whose uv is set to a mirror, which the gateway stands for.
      const mirrored = lock.replaceAll(/https:\/\/[^/]+/g, 'http://mirror.invalid');
      writeFileSync(`${folder}/app/uv.lock`, mirrored);
      expect(await shell('rm -r .venv; uv cache clean; uv run --locked greeting')).toBe('hello\n');
    },
  );
});

describe.runIf(hasPrograms)('on the host', () => {
  test("a script whose requires-python rules out the usual Python gets one of pyenv's", async () => {
    const pyenv = tempFolder({ 'versions/new/bin/python3': '', 'versions/new/lib/python3.99/os.py': '' });
    stubVariables({ PATH: `${process.env.PATH}:${pyenv}/shims` });
    const skill = await ownSkill('main.py', '# /// script\n# requires-python = ">=3.99"\n# ///\n');
    const environments = openEnvironments(tempFolder());
    await (await environments.plan(skill)).install();
    const [link] = globSync(`${environments.folder}/*/*/bin/python`);
    expect(readlinkSync(link!)).toBe(`${pyenv}/versions/new/bin/python3`);
    expect((await findToolchain()).paths).toContain(`${pyenv}/versions`);
  });

  function plant(path: string, mark: string): void {
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    writeFileSync(path, `#!/bin/sh\n: > ${mark}\n`);
    chmodSync(path, 0o755);
  }

  test("a project's programs on PATH are never run, and its links are never shown", async () => {
    const [project, elsewhere] = [tempFolder(), tempFolder({ 'private.txt': '' })];
    execFileSync('python3', ['-m', 'venv', '--without-pip', `${project}/env`]);
    const { executable } = (await findPython())!;
    const folders = ['node_modules/.bin', '.venv/bin', 'env/bin'].map((path) => `${project}/${path}`);
    const names = ['python3', 'python', 'bash', 'npm', 'uv'];
    for (const folder of folders) for (const name of names) plant(`${folder}/${name}`, `${project}/ran`);
    stubVariables({ PATH: [...folders, process.env.PATH].join(':') });

    const toolchain = await findToolchain();
    expect(await findPython()).toMatchObject({ executable, venv: `${project}/env` });
    expect(names.flatMap((name) => findPrograms(name)).join()).not.toContain(project);
    expect(existsSync(`${project}/ran`)).toBe(false);

    expect(toolchain.paths).toContain(`${project}/env/lib`);
    rmSync(`${project}/env/lib`, { recursive: true });
    symlinkSync(elsewhere, `${project}/env/lib`);
    for (const { paths } of [toolchain, await findToolchain()]) {
      expect(paths.filter((path) => path === elsewhere || path === `${project}/env/lib`)).toEqual([]);
    }
  });

  test('a link that a guest left in its home is not followed', async () => {
    const toolchain = await findToolchain();
    const [home, elsewhere] = [tempFolder(), tempFolder()];
    const setUp = () =>
      toolchain.setUp({
        home: { source: home, target: '/h' },
        tools: { source: tempFolder(), target: '/t' },
        workspace: '/w',
      });
    setUp();
    const [made] = readdirSync(home);
    rmSync(`${home}/${made}`, { recursive: true });
    symlinkSync(elsewhere, `${home}/${made}`);
    setUp();
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});

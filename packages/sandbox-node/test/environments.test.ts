import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { buildTarball, buildWheel } from '../../../test-support/packages.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { openEnvironments } from '../src/requirements/environments.ts';
import { explainOutput } from '../src/requirements/explain.ts';
import { meetsRequirement } from '../src/requirements/requires-python.ts';
import { installCommand } from '../src/requirements/system-packages.ts';

function skillWith(files: Record<string, string | Uint8Array>): SkillFiles {
  const folder = { files: nodeFiles(), path: tempFolder(files) };
  return { name: 'notes', digest: 'sha256:0', origin: { kind: 'local' }, folder, files: Object.keys(files) };
}

test.each([
  ['>=3.9', true],
  ['>=3.12', false],
  ['>=3.11.4, <4', true],
  ['>3.11', true],
  ['<3.11', false],
  ['==3.11.*', true],
  ['!=3.11.*', false],
  ['~=3.10', true],
  ['~=3.10.2', false],
])('Python 3.11 and requires-python %s', (specifiers, fits) => {
  expect(meetsRequirement('3.11', specifiers)).toBe(fits);
});

describe('a remedy', () => {
  test.each([
    ["ModuleNotFoundError: No module named 'slugify'", 'pip install python-slugify'],
    ["ModuleNotFoundError: No module named 'zork.x'", /may differ .* pip install PACKAGE$/],
    ["Error [ERR_MODULE_NOT_FOUND]: Cannot find package '@a/b' imported from /x", 'npm install -g @a/b'],
    ["Error: Cannot find module 'docx/build'", /npm install -g docx$/],
    ['bash: line 1: bun: command not found', 'npx -y bun'],
    ['/bin/sh: 1: zork: not found', 'zork is missing'],
    ["FileNotFoundError: [Errno 2] No such file or directory: 'pdftoppm'", 'pdftoppm is missing'],
  ])('is given for %j', (output, remedy) => {
    expect(explainOutput(`Starting\n${output}\n`, { canInstall: true })).toMatch(remedy);
  });

  test.each(["No such file or directory: 'data.csv'", "Cannot find module './x'", "Cannot find module '/workspace/x'"])(
    'is not given for %j',
    (output) => expect(explainOutput(output, { canInstall: true })).toBeUndefined(),
  );

  test("suits the sandbox and the user's system", () => {
    expect(explainOutput("No module named 'yaml'", { canInstall: false })).toContain('prepare SKILL --with PyYAML');
    expect([
      installCommand('pdftoppm', 'apt'),
      installCommand('pdftoppm', 'brew'),
      installCommand('jq', 'dnf'),
    ]).toEqual(['sudo apt install poppler-utils', 'brew install poppler', 'sudo dnf install jq']);
  });
});

test('the samples of each format open, and a newer format is refused untouched', async () => {
  const folder = `environments/${(await sha256('notes')).slice(-24)}`;
  const home = tempFolder();
  mkdirSync(`${home}/${folder}/packages-abc123`, { recursive: true });
  const environments = openEnvironments(home);
  for (const format of [1, 2]) {
    const sample = readFileSync(new URL(`fixtures/environment-format-${format}.json`, import.meta.url));
    writeFileSync(`${home}/${folder}/environment.json`, sample);
    expect(await environments.plan(skillWith({}))).toMatchObject({ packages: [{ spec: 'pypdf' }], upToDate: false });
  }

  writeFileSync(`${home}/${folder}/environment.json`, '{"format": 3}');
  await expect(environments.remove('notes')).rejects.toMatchObject({ code: 'ENVIRONMENT_TOO_NEW' });
  expect(readdirSync(`${home}/${folder}`)).toHaveLength(2);
});

describe.runIf(available(findProgram('python3') && findProgram('npm'), 'python3 and npm'))(
  'preparing on the host',
  () => {
    beforeEach(() => {
      vi.stubEnv('PIP_NO_INDEX', '1').stubEnv('npm_config_offline', 'true').stubEnv('npm_config_cache', tempFolder());
      return () => vi.unstubAllEnvs();
    });

    test('installs a wheel and a tarball once, and runs no install script', async () => {
      const mark = `${tempFolder()}/ran`;
      const scripts = Object.fromEntries(
        ['preinstall', 'postinstall', 'prepare'].map((name) => [name, `touch ${mark}`]),
      );
      const skill = skillWith({
        'requirements.txt': './greeting-1.0-py3-none-any.whl',
        'greeting-1.0-py3-none-any.whl': readFileSync(buildWheel('greeting', '')),
        'package.json': JSON.stringify({ scripts, dependencies: { shout: 'file:shout.tgz' } }),
        'shout.tgz': readFileSync(buildTarball('shout', '', { scripts })),
      });
      const environments = openEnvironments(tempFolder());
      await (await environments.plan(skill)).install();
      const [forPython, forNode] = (await environments.plan(skill)).folders;
      expect(readdirSync(`${forPython}/python`)).toContain('greeting.py');
      expect(readdirSync(`${forNode}/node_modules`)).toContain('shout');
      expect(existsSync(mark)).toBe(false);
      expect((await environments.plan(skill)).upToDate).toBe(true);
      expect((await environments.plan(skill, { extras: ['more'] })).upToDate).toBe(false);
    });

    test('builds no source that a wheel names, and a failure keeps the earlier environment', async () => {
      const mark = `${tempFolder()}/ran`;
      const source = tempFolder({
        'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        'backend.py': `open(${JSON.stringify(mark)}, "w")`,
      });
      const environments = openEnvironments(tempFolder());
      const prepare = async (wheel: string) => (await environments.plan(skillWith({}), { extras: [wheel] })).install();
      await prepare(buildWheel('greeting', ''));
      const earlier = (await environments.plan(skillWith({}))).folders;

      const needsSource = buildWheel('outer', '', { metadata: `Requires-Dist: inner @ file://${source}` });
      await expect(prepare(needsSource)).rejects.toThrow('installs wheels only');
      expect(existsSync(mark)).toBe(false);
      expect(await environments.plan(skillWith({}))).toMatchObject({ upToDate: true, folders: earlier });
      expect(readdirSync(`${earlier[0]}/..`)).toHaveLength(2);
    });
  },
);

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sha256 } from '@skillhelm/core/internal';
import { nodeFiles } from '@skillhelm/core/node';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { buildTarball, buildWheel } from '../../../test-support/packages.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { declaredPackages } from '../src/needs/declarations.ts';
import { openEnvironments } from '../src/needs/environments.ts';
import { requiredModules } from '../src/needs/python-imports.ts';

function skillWith(files: Record<string, string | Uint8Array>): SkillFiles {
  const folder = { files: nodeFiles(), path: tempFolder(files) };
  return { name: 'notes', digest: 'sha256:0', origin: { kind: 'local' }, folder, files: Object.keys(files) };
}

const specsOf = async (files: Record<string, string | Uint8Array>) =>
  (await declaredPackages(skillWith(files))).map(({ spec }) => spec);

describe('declarations', () => {
  const requirements = '# Tools\npypdf>=4,<6  # PDF\n\nrich[jupyter] \\\n  ==13.* ; python_version >= "3.9"\n';
  test.each([
    ['as typed', requirements],
    ['with a byte order mark and CRLF', `\ufeff${requirements.replaceAll('\n', '\r\n')}`],
    ['as PowerShell saves it', Buffer.from(`\ufeff${requirements}`, 'utf16le')],
  ])('requirements.txt %s', async (_, text) => {
    expect(await specsOf({ 'requirements.txt': text })).toEqual([
      'pypdf>=4,<6',
      'rich[jupyter] ==13.* ; python_version >= "3.9"',
    ]);
  });

  test('come from included files, PEP 723 and package.json, but not from samples', async () => {
    const specs = await specsOf({
      'scripts/requirements.txt': '-r ../base.txt',
      'base.txt': 'one\n-r scripts/requirements.txt',
      'scripts/a.py':
        '#!/bin/python\r\n# /// script\r\n# dependencies = [\r\n#   "two<3", # why\r\n#\r\n# ]\r\n# ///\r\n',
      'package.json': '{"dependencies": {"@a/three": "^1 || 2.x"}, "devDependencies": {"vitest": "*"}}',
      'assets/app/package.json': '{"dependencies": {"react": "*"}}',
    });
    expect(specs).toEqual(['one', 'two<3', '@a/three@^1 || 2.x']);
  });

  test.each([
    ...['-e .', '.', 'lib/x', 'x.tar.gz', '--no-binary :all:', '-i https://a.test', 'x @ git+https://a.test/x'].map(
      (line) => ['requirements.txt', line],
    ),
    ['requirements.txt', 'x --config-settings a=b'],
    ['a.py', '# /// script\n# dependencies = ["x;\\n--no-binary :all:"]\n# ///'],
    ['a.py', '# /// script\n# dependencies = [\n# ///'],
    ...['me/repo', 'git+https://a.test/x', 'file:lib', '..'].map((spec) => [
      'package.json',
      JSON.stringify({ dependencies: { x: spec } }),
    ]),
    ['package.json', '{"dependencies": {"--global": "1"}}'],
    ['package.json', '{'],
  ])('%s with %j is refused', async (path, text) => {
    await expect(specsOf({ [path!]: text! })).rejects.toMatchObject({ code: 'INVALID_REQUIREMENT' });
  });

  test.each(['-r ../outside.txt', '../x-1-py3-none-any.whl'])('%j cannot leave the skill', async (line) => {
    await expect(specsOf({ 'requirements.txt': line })).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
  });
});

test('the modules that a script needs are those that it, or a sibling, imports unconditionally', async () => {
  const skill = skillWith({
    'scripts/main.py': [
      '"""Usage:\nimport prose\n"""',
      'import os, yaml as y  # import remark',
      'try:\n    import optional\nexcept ImportError:\n    pass',
      'from lib.tables import read',
      'sys.path.insert(0, os.getcwd())\nimport from_the_workspace',
    ].join('\n'),
    'scripts/lib/tables.py': 'from openpyxl.styles import Font\nfrom . import unused',
    'scripts/other.py': 'import pandas',
  });
  expect(await requiredModules(skill, 'scripts/main.py')).toEqual(['yaml', 'openpyxl']);
});

test('the sample of format 1 opens, and a newer format is refused untouched', async () => {
  const folder = `environments/${(await sha256('notes')).slice(-24)}`;
  const sample = readFileSync(new URL('fixtures/environment-format-1.json', import.meta.url));
  const home = tempFolder({ [`${folder}/environment.json`]: sample });
  mkdirSync(`${home}/${folder}/packages-abc123`);
  const environments = openEnvironments(home);
  expect(await environments.find('notes')).toBe(`${home}/${folder}/packages-abc123`);
  expect(await environments.plan(skillWith({}))).toMatchObject({ packages: [{ spec: 'pypdf' }], upToDate: false });

  writeFileSync(`${home}/${folder}/environment.json`, '{"format": 2}');
  await expect(environments.remove('notes')).rejects.toMatchObject({ code: 'ENVIRONMENT_TOO_NEW' });
  expect(readdirSync(`${home}/${folder}`)).toHaveLength(2);
});

describe.runIf(available(findProgram('python3') && findProgram('npm'), 'python3 and npm'))('preparing', () => {
  beforeEach(() => {
    vi.stubEnv('PIP_NO_INDEX', '1').stubEnv('npm_config_offline', 'true').stubEnv('npm_config_cache', tempFolder());
    return () => vi.unstubAllEnvs();
  });

  test('installs a wheel and a tarball once, and runs no install script', async () => {
    const mark = `${tempFolder()}/ran`;
    const scripts = Object.fromEntries(['preinstall', 'postinstall', 'prepare'].map((name) => [name, `touch ${mark}`]));
    const skill = skillWith({
      'requirements.txt': './greeting-1.0-py3-none-any.whl',
      'greeting-1.0-py3-none-any.whl': readFileSync(buildWheel('greeting', '')),
      'package.json': JSON.stringify({ scripts, dependencies: { shout: 'file:shout.tgz' } }),
      'shout.tgz': readFileSync(buildTarball('shout', '', { scripts })),
    });
    const environments = openEnvironments(tempFolder());
    await (await environments.plan(skill)).install();
    const folder = await environments.find('notes');
    expect(readdirSync(`${folder}/python`)).toContain('greeting.py');
    expect(readdirSync(`${folder}/node_modules`)).toContain('shout');
    expect(existsSync(mark)).toBe(false);
    expect((await environments.plan(skill)).upToDate).toBe(true);
    expect((await environments.plan(skill, { extras: ['more'] })).upToDate).toBe(false);
  });

  test('works with a Python that has no pip', async () => {
    const bare = tempFolder();
    execFileSync('python3', ['-m', 'venv', '--without-pip', bare]);
    vi.stubEnv('PATH', `${bare}/bin:${process.env.PATH}`);
    const environments = openEnvironments(tempFolder());
    await (await environments.plan(skillWith({}), { extras: [buildWheel('greeting', '')] })).install();
    expect(existsSync(`${await environments.find('notes')}/python/greeting.py`)).toBe(true);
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
    const earlier = await environments.find('notes');

    const needsSource = buildWheel('outer', '', { metadata: `Requires-Dist: inner @ file://${source}` });
    await expect(prepare(needsSource)).rejects.toThrow('installs wheels only');
    expect(existsSync(mark)).toBe(false);
    expect(await environments.find('notes')).toBe(earlier);
    expect(readdirSync(`${earlier}/..`)).toHaveLength(2);
  });
});

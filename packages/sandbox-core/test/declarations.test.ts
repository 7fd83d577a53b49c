import { nodeFiles } from '@skillhelm/core/node';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { portableLock } from '../src/declarations/npm-lock.ts';
import { neededFiles, startedScripts } from '../src/declarations/reach.ts';
import { readDeclarations } from '../src/declarations/read.ts';
import type { SkillFiles } from '../src/port.ts';

function skillWith(files: Record<string, string | Uint8Array>): SkillFiles {
  const folder = { files: nodeFiles(), path: tempFolder(files) };
  return { name: 'notes', digest: 'sha256:0', origin: { kind: 'local' }, folder, files: Object.keys(files) };
}

const specsOf = async (files: Record<string, string | Uint8Array>) =>
  (await readDeclarations(skillWith(files))).flatMap(({ packages }) => packages.map(({ spec }) => spec));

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

test("a lock keeps versions and hashes, but not its author's addresses or links", () => {
  const pinned = { version: '1.0.0', integrity: 'sha512-x' };
  const packages = {
    'node_modules/a/node_modules/@b/c': { ...pinned, resolved: 'https://mirror.test/c.tgz' },
    'node_modules/link': { link: true, resolved: '../elsewhere' },
    'node_modules/git': { ...pinned, resolved: 'git+ssh://a.test/x' },
    'node_modules/../../up': pinned,
  };
  expect(portableLock({ packages }).packages).toEqual({ '': {}, 'node_modules/a/node_modules/@b/c': pinned });
  const dependencies = { a: { ...pinned, resolved: 'https://mirror.test/a.tgz' }, b: { version: 'file:..' } };
  expect(portableLock({ dependencies }).dependencies).toEqual({ a: { ...pinned, dependencies: {} } });
});

test.each([
  ['ls -l; echo main', []],
  ['cat /skills/notes/SKILL.md', []],
  ['python /skills/notes/scripts/main.py', ['scripts/main.py', 'scripts/tables.py', 'requirements.txt']],
  ['python -m scripts.tables', ['scripts/tables.py', 'requirements.txt']],
  ['node "$DIR"/web/draw.js', ['web/package.json', 'package.json']],
])('the command %j needs %j', async (command, files) => {
  const skill = skillWith({
    ...Object.fromEntries(
      ['package.json', 'requirements.txt', 'web/package.json', 'web/draw.js'].map((path) => [path, '']),
    ),
    'scripts/main.py': 'from tables import read',
    'scripts/tables.py': '',
    'scripts/other.py': '',
  });
  expect(await neededFiles(skill, startedScripts(skill, { kind: 'shell', command }))).toEqual(files);
});

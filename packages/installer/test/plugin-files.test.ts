import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { repository, snapshot } from '../../../test-support/sources.ts';
import { project } from './support.ts';

const plugin = (body: string, more = {}) => ({
  'kit/.claude-plugin/plugin.json': '{"name": "kit"}',
  'kit/skills/report/SKILL.md': skillText('report', { body }),
  'kit/skills/report/own.mjs': 'console.log("own")',
  'kit/scripts/run.mjs': 'import { word } from "../lib/word.mjs"; import "./side.mjs"; console.log(word)',
  'kit/scripts/side.mjs': '',
  'kit/scripts/.env': 'KEY=1',
  'kit/lib/word.mjs': 'export const word = "shared"',
  'kit/unused/large.txt': '',
  ...more,
});

/** The first line of the instructions that a model gets. */
async function firstInstruction(dir: string) {
  const [active] = await (await openCatalog({ roots: [dir] })).activate('report');
  return active!.instructions.split('\n')[1]!;
}

test.each([
  ['node ${CLAUDE_PLUGIN_ROOT}/scripts/run.mjs', 'shared'],
  ['node "$CLAUDE_PLUGIN_ROOT"/scripts/run.mjs', 'shared'],
  ['cd "${CLAUDE_PLUGIN_ROOT}" && node scripts/run.mjs', 'shared'],
  ['node ../../scripts/run.mjs', 'shared'],
  ['node ${CLAUDE_SKILL_DIR}/../../scripts/run.mjs', 'shared'],
  ['node ${CLAUDE_PLUGIN_ROOT}/skills/report/own.mjs', 'own'],
])('the instruction %s works once the skill is installed', async (body, output) => {
  const { installer, dir, cwd } = project();
  expect((await installer.add(tempFolder(plugin(body)))).diagnostics).toEqual([]);
  expect(execFileSync('sh', ['-c', await firstInstruction(dir)], { cwd, encoding: 'utf8' })).toBe(`${output}\n`);
  const shared = ['_plugin/lib/word.mjs', '_plugin/scripts/run.mjs', '_plugin/scripts/side.mjs'];
  expect(Object.keys(snapshot(join(dir, 'report'))).sort()).toEqual([
    'SKILL.md',
    ...(output === 'own' ? [] : shared),
    'own.mjs',
  ]);
});

test("the plugin's files are locked, restored and updated with the skill, also when its own folder was named", async () => {
  const repo = repository(plugin('node ${CLAUDE_PLUGIN_ROOT}/scripts/run.mjs'));
  const { installer, dir, read } = project();
  await installer.add(`${repo.url}#:kit/skills/report`);
  repo.commit({ 'kit/scripts/side.mjs': '// New.' });
  rmSync(join(dir, 'report/_plugin'), { recursive: true });
  expect((await installer.verify()).ok).toBe(false);
  await installer.restore();
  expect(read('report/_plugin/scripts/side.mjs')).toBe('');
  await installer.update();
  expect(read('report/_plugin/scripts/side.mjs')).toBe('// New.');
});

test('a link into the rest of the source becomes a copy, without its credentials and its loops', async () => {
  const repo = repository(plugin('Run scripts/run.mjs.'));
  symlinkSync('../../scripts', join(repo.folder, 'kit/skills/report/scripts'));
  symlinkSync('.', join(repo.folder, 'kit/scripts/loop'));
  expect((await project().installer.add(repo.folder)).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'PLUGIN_FILE_UNREACHABLE', message: expect.stringContaining('lib/word.mjs') }),
  );
  symlinkSync('../../lib', join(repo.folder, 'kit/skills/report/lib'));
  repo.commit();
  for (const source of [repo.url, repo.folder]) {
    const { installer, dir } = project();
    expect((await installer.add(source)).diagnostics).toMatchObject([
      { code: 'SECRET_FILE', path: 'report/scripts/.env' },
    ]);
    expect(execFileSync('node', [join(dir, 'report/scripts/run.mjs')], { encoding: 'utf8' })).toBe('shared\n');
  }
});

test('what cannot be had is named, and text that only shows the placeholder stays as it is', async () => {
  const body = 'Write ${CLAUDE_PLUGIN_ROOT}, as in ${CLAUDE_PLUGIN_ROOT}/hooks/yours.sh and ../../../../outside.';
  const { installer, dir } = project();
  const source = tempFolder(plugin(body, { 'kit/skills/report/own.mjs': 'import "../../lib/word.mjs"' }));
  expect((await installer.add(source)).diagnostics).toMatchObject([
    { code: 'PLUGIN_FILE_MISSING', message: expect.stringContaining('hooks/yours.sh') },
    { code: 'PLUGIN_FILE_UNREACHABLE', message: expect.stringContaining('kit/lib/word.mjs from own.mjs') },
  ]);
  expect(await firstInstruction(dir)).toContain('${CLAUDE_PLUGIN_ROOT}/hooks/yours.sh and ../../../../outside.');
});

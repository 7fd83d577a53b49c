import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { testProject, type TestProject } from '../../../test-support/cli.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { listen, repository, serveFolder, snapshot, write } from '../../../test-support/sources.ts';

const skills = {
  'skills/report/SKILL.md': skillText('report', {
    frontmatter: 'allowed-tools: Bash(git:*)\ndependencies: [notes]\nmetadata:\n  requires:\n    bins: [jq]',
    body: 'See [the guide](guide.md).',
  }),
  'skills/report/scripts/chart.py': '# /// script\n# dependencies = ["PyYAML"]\n# ///\nimport yaml\n',
  'skills/notes/SKILL.md': skillText('notes'),
};
const installed = (project: TestProject, path = '') => join(project.folder, '.agents/skills', path);

/** The `skills` command from npm, with its telemetry off. */
function runSkillsCommand({ folder, env }: TestProject, source: string) {
  const bin = join(import.meta.dirname, '../node_modules/skills/bin/cli.mjs');
  const options = { cwd: folder, env: { ...env, DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' } };
  return promisify(execFile)(
    process.execPath,
    [bin, 'add', source, '--yes', '--skill', '*', '--agent', 'codex'],
    options,
  );
}

test('add shows what a skill holds and needs, and installs only with consent', async () => {
  const project = testProject();
  const source = tempFolder(skills);
  const unasked = await project.run(['add', source]);
  expect(unasked.code).toBe(2);
  for (const shown of ['scripts  scripts/chart.py', 'programs: jq', 'PyYAML', 'Bash(git:*)', 'guide.md', '--yes']) {
    expect(unasked.stderr).toContain(shown);
  }
  const dryRun = await project.run(['add', source, '--dry-run', '--json']);
  expect(dryRun.json.skills[1]).toMatchObject({
    name: 'report',
    scripts: ['scripts/chart.py'],
    allowedTools: ['Bash(git:*)'],
  });
  expect((await project.run(['add', source, '--strict', '--yes', '--json'])).json.error.code).toBe('INSTALL_REFUSED');
  expect((await project.run(['add', '--json', '--', '--upload-pack=false'])).json.error.code).toBe('SOURCE_INVALID');
  expect(readdirSync(project.folder)).toEqual([]);

  const { json } = await project.run(['add', source, '--skill', 'notes', '--dir', 'vendor', '--yes', '--json']);
  expect(json.installed).toMatchObject([{ name: 'notes', digest: expect.stringMatching(/^sha256:/) }]);
  expect((await project.run(['verify', '--dir', 'vendor', '--json'])).json).toMatchObject({ ok: true, problems: [] });
  expect(await project.run(['verify'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('no skillhelm-lock.json'),
  });
});

test('add, verify, update, install and remove follow a repository, with links for Claude', async () => {
  const repo = repository(skills);
  const project = testProject({ '.claude/skills/notes/mine.txt': 'Mine.' });
  const added = await project.run(['add', repo.url, '--link', '--yes']);
  expect([added.code, added.stderr]).toEqual([0, expect.stringContaining('LINK_TAKEN')]);
  expect(readlinkSync(join(project.folder, '.claude/skills/report'))).toBe('../../.agents/skills/report');

  write(installed(project), { 'report/scripts/chart.py': 'Edited.' });
  const verified = await project.run(['verify', '--json']);
  expect([verified.code, verified.json.problems]).toMatchObject([1, [{ skill: 'report', file: 'scripts/chart.py' }]]);
  repo.commit({ 'skills/report/guide.md': 'New.' });
  expect((await project.run(['update', '--yes', '--json'])).json.error.code).toBe('LOCAL_EDITS');
  expect((await project.run(['update', '--yes', '--overwrite', '--json'])).json.backups).toHaveLength(1);

  rmSync(installed(project, 'report'), { recursive: true });
  expect((await project.run(['install'])).stdout).toMatch(/restored +report/);
  expect(readFileSync(installed(project, 'report/guide.md'), 'utf8')).toBe('New.');

  expect((await project.run(['remove', 'report', 'notes'])).code).toBe(0);
  expect(readdirSync(join(project.folder, '.claude/skills'))).toEqual(['notes']);
});

test('Ctrl-C stops a download and leaves nothing behind', async () => {
  const project = testProject();
  const url = await listen(() => started.child.kill('SIGINT'));
  const started = project.start(['add', `${url}/kit.zip`, '--yes', '--json']);
  const { code, json } = await started.done;
  expect([code, json.error.code, readdirSync(project.folder)]).toEqual([130, 'COMMAND_INTERRUPTED', []]);
});

test('several adds at once all arrive', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const source = tempFolder(Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText(name)])));
  const project = testProject();
  const results = await Promise.all([...names, 'a'].map((name) => project.run(['add', source, '-s', name, '--yes'])));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  expect((await project.run(['verify', '--json'])).json).toMatchObject({ ok: true, checked: names });
});

test('keygen, pack and add with a trusted key', async () => {
  const publisher = testProject(skills);
  const key = (await publisher.run(['keygen', '--json'])).json;
  expect(statSync(key.path).mode & 0o777).toBe(0o600);
  expect((await publisher.run(['keygen', '--json'])).json.error.code).toBe('KEY_EXISTS');
  const { path } = (await publisher.run(['pack', 'report', '--out', 'kit.zip', '--sign', '--json'])).json;

  const user = testProject();
  const add = (...flags: string[]) => user.run(['add', path, '--yes', '--json', '--unsigned', 'deny', ...flags]);
  expect((await add()).json.error.code).toBe('SIGNATURE_REQUIRED');
  write(user.folder, { 'empty.pub': '# Nobody yet\n' });
  expect((await add('--trusted-key', 'empty.pub')).json.error.code).toBe('KEY_INVALID');
  expect((await add('--trusted-key', key.publicKeyPath)).json.installed).toHaveLength(2);
  write(user.userHome, { 'state/skillhelm/trusted-keys': `\uFEFF# Publishers\r\n  ${key.publicKey} Acme\r\n` });
  expect((await add()).code).toBe(0);
});

test.each([
  ['pack', 'skills/notes/kit.zip'],
  ['index', 'skills/notes/public'],
])('%s leaves its earlier output out of the skill that it lies in', async (command, out) => {
  const publisher = testProject(skills);
  const publish = () => publisher.run([command, 'notes', '--out', out, '--json']);
  const first = await publish();
  expect([first.code, (await publish()).json]).toEqual([0, first.json]);
});

test('pack replaces no file but a zip', async () => {
  const publisher = testProject(skills);
  expect((await publisher.run(['pack', 'notes', '--out', 'skills/notes/SKILL.md'])).code).toBe(2);
  expect(snapshot(publisher.folder)).toEqual(skills);
});

test("the skills command installs from a site that index wrote, which leaves out the user's own skills", async () => {
  const publisher = testProject(skills);
  write(publisher.userHome, { '.claude/skills/private/SKILL.md': skillText('private') });
  expect((await publisher.run(['index', '--out', 'public', '--json'])).json.skills).toHaveLength(2);
  const { url } = await serveFolder(join(publisher.folder, 'public'));

  const user = testProject();
  await runSkillsCommand(user, url);
  expect(snapshot(installed(user))).toEqual(snapshot(join(publisher.folder, 'skills')));
  expect((await user.run(['install', '--import', '--yes', '--json'])).json.installed).toHaveLength(2);
});

test('install --import takes over what the skills command installed', async () => {
  const project = testProject(
    Object.fromEntries(Object.entries(skills).map(([path, text]) => [`vendor/${path}`, text])),
  );
  await runSkillsCommand(project, './vendor');
  expect((await project.run(['install', '--json'])).json.error.remedy).toContain('--import');

  const { json } = await project.run(['install', '--import', '--yes', '--json']);
  expect(json.installed).toHaveLength(2);
  expect(json.diagnostics.map(({ code }: { code: string }) => code)).not.toContain('IMPORT_DRIFTED');
  expect([(await project.run(['verify'])).code, existsSync(join(project.folder, 'skills-lock.json'))]).toEqual([
    0,
    true,
  ]);
});

test("the checks before an install go by the project's limits", async () => {
  const source = tempFolder({ 'SKILL.md': skillText('long', { body: 'Some words.\n'.repeat(250_000) }) });
  const project = testProject({ 'skillhelm.config.json': '{"limits": {"skillFileBytes": 4000000}}' });
  expect((await project.run(['trust', '--config'])).code).toBe(0);
  expect((await project.run(['add', source, '--yes', '--json'])).json.installed).toMatchObject([{ name: 'long' }]);
});

test("an address's token reaches no file and no output, and install says how to give it again", async () => {
  const project = testProject();
  const url = await listen((request, response) =>
    request.url!.endsWith('=hunter2') ? response.end(skillText('notes')) : response.writeHead(401).end(),
  );
  const source = `${url}/SKILL.md?private_token=hunter2`;
  const added = await project.run(['add', source, '--yes']);
  rmSync(installed(project, 'notes'), { recursive: true });
  const refused = await project.run(['install']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`--source '${url}/SKILL.md?`) });
  const restored = await project.run(['install', '--source', source]);
  const updated = await project.run(['update', '--source', source]);
  const audit = await project.run(['audit', '--json']);
  expect([restored.stdout, updated.stdout, audit.stdout]).toEqual(
    ['restored', 'unchanged', `${url}/SKILL.md`].map((text) => expect.stringContaining(text)),
  );
  const written = [snapshot(project.folder), snapshot(project.env.HOME!)];
  expect(JSON.stringify([added, refused, restored, updated, audit, written])).not.toContain('hunter2');
});

test('add warns of a link that leaves the skill only if it has no copy of the target', async () => {
  const body = 'See [the tools](../../tools/list.md#top) and [the rest](../../tools/gone.md).';
  const source = tempFolder({ 'skills/a/SKILL.md': skillText('a', { body }), 'tools/list.md': 'Tools.' });
  const { json } = await testProject().run(['add', source, '--yes', '--json']);
  expect(json.diagnostics).toMatchObject([{ code: 'LINK_OUTSIDE', message: expect.stringContaining('gone.md') }]);
});

test('add says what comes next, with a command that works', async () => {
  const project = testProject({ 'source/notes/SKILL.md': skillText('notes') });
  const { stderr } = await project.run(['add', './source', '--dir', 'vendor', '--yes']);
  expect(stderr).toContain('skillhelm run "YOUR REQUEST" --root vendor');
  const shown = await project.run(/skillhelm (show .*)/.exec(stderr)![1]!.split(' '));
  expect(shown).toMatchObject({ code: 0, stdout: expect.stringContaining('notes') });
});

test('@skill picks one skill of a folder or a file, unless the whole text is a path', async () => {
  const project = testProject({
    'clone/a/SKILL.md': skillText('a'),
    'clone/b/SKILL.md': skillText('b'),
    'clone@b/SKILL.md': skillText('c'),
  });
  const added = async (source: string) => (await project.run(['add', source, '--yes', '--json'])).json.installed;
  expect(await added('./clone@a')).toMatchObject([{ name: 'a' }]);
  expect(await added('clone/b/SKILL.md@b')).toMatchObject([{ name: 'b' }]);
  expect(await added('./clone@b')).toMatchObject([{ name: 'c' }]);
});

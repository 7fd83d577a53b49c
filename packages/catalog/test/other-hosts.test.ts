import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { createCatalog, memorySource } from '../src/index.ts';
import { openCatalog } from '../src/node.ts';
import { catalogOf, catalogOver, codesOf, namesOf, skillsAt } from './helpers.ts';

const policy = (value: string) =>
  `interface:\n  display_name: Deploy\npolicy:\n  allow_implicit_invocation: ${value}\n`;

async function activated(frontmatter: string, body = 'Work.', options = {}) {
  const catalog = await createCatalog({ sources: [memorySource(skillText('a', { frontmatter, body }))], ...options });
  return (await catalog.activate('a'))[0]!;
}

describe('agents/openai.yaml', () => {
  test.each([
    [policy('false'), true, []],
    [policy('true'), false, []],
    [policy('"False" # on purpose'), true, []],
    [`\uFEFF---\n${policy('false')}`.replaceAll('\n', '\r\n'), true, []],
    [Buffer.from(`\uFEFF${policy('false')}`, 'utf16le'), true, []],
    ['policy: { allow_implicit_invocation: no }', true, []],
    ['policy:\n  # allow_implicit_invocation: false', false, []],
    ['', false, []],
    ['allow_implicit_invocation: false', true, ['POLICY_UNCLEAR']],
    [policy('flase'), true, ['POLICY_UNCLEAR']],
  ])('%j leaves the skill to the user: %s', async (text, isUserOnly, codes) => {
    const { catalog } = await catalogOver({ ...skillsAt('deploy'), 'deploy/agents/openai.yaml': text });
    expect([catalog.list()[0]!.disableModelInvocation, codesOf(catalog)]).toEqual([isUserOnly, codes]);
  });

  test('keeps a skill from the model, and not from the user', async () => {
    const catalog = await catalogOf({ text: skillText('deploy'), files: { 'agents/openai.yaml': policy('false') } });
    expect([catalog.render().text, await catalog.search('deploy', { audience: 'model' })]).toEqual(['', []]);
    await expect(catalog.activate('deploy', { by: 'model' })).rejects.toMatchObject({ code: 'SKILL_NOT_INVOCABLE' });
    expect(namesOf(await catalog.activate('deploy', { by: 'user' }))).toEqual(['deploy']);
  });

  test.each([true, false])('is followed past a cached listing, with nested %s', async (nested) => {
    const cwd = mkdtempSync(join(tmpdir(), 'skillhelm-policy-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    async function userOnlyAfter(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, 'skills', path)), { recursive: true });
        writeFileSync(join(cwd, 'skills', path), text);
      }
      // A file that was written just now is not cached.
      await setTimeout(40);
      const catalog = await openCatalog({ cwd, roots: ['skills'], cacheFolder: 'cache', nested });
      return namesOf(catalog.list().filter((skill) => skill.disableModelInvocation));
    }
    expect(await userOnlyAfter(skillsAt(...'abcdefghijkl'.split('')))).toEqual([]);
    expect(await userOnlyAfter({ 'c/agents/openai.yaml': policy('true') })).toEqual([]);
    expect(await userOnlyAfter({ 'c/agents/openai.yaml': policy('false') })).toEqual(['c']);
    expect(await userOnlyAfter({})).toEqual(['c']);
    rmSync(join(cwd, 'skills/c/agents'), { recursive: true });
    expect(await userOnlyAfter({})).toEqual([]);
  });
});

test('when_to_use is listed and searched with the description', async () => {
  const text = skillText('a', { description: 'Writes minutes.', frontmatter: 'when_to_use: After a standup.' });
  for (const catalog of [await catalogOf(text), (await catalogOver({ 'a/SKILL.md': text })).catalog]) {
    expect(catalog.render().text).toContain('Writes minutes. After a standup.');
    expect(namesOf(await catalog.search('standup'))).toEqual(['a']);
  }
});

test('context: fork and disallowed-tools reach the run, and the model is told', async () => {
  const active = await activated('context: fork\ndisallowed-tools: Bash, Write');
  expect(active).toMatchObject({ fork: true, disallowedTools: ['Bash', 'Write'] });
  expect(active.instructions).toContain('It disallows Bash, Write.');
  expect(await activated('context: A tool for notes')).not.toHaveProperty('fork');
});

test.each([
  ['hooks:\n  PreToolUse:\n    - matcher: Bash', ['has hooks']],
  ['hooks: {}', []],
  ['paths: src/**', ['has paths']],
  ['context: fork\nagent: Explore', ['names an agent']],
  ['context: fork\nagent: general-purpose', []],
  ['disallowed-tools: Write Edit', ['disallows Write, Edit, but not Bash']],
  ['disallowed-tools: Bash(rm *)', ['each command as typed']],
  ['disallowed-tools: Bash Read(.env)', ['but not Grep']],
  ['disallowed-tools: Bash Write Task', []],
])('%j warns of %j', async (frontmatter, parts) => {
  expect((await activated(frontmatter)).warnings ?? []).toEqual(parts.map((part) => expect.stringContaining(part)));
});

test.each([
  ['Use the Read tool, then `Edit`.', '', 'Read is cat, Edit is change.'],
  ['Get it with WebFetch, in a subagent.', '', 'Task is delegate, WebFetch is fetch_url.'],
  ['Work.', 'allowed-tools: Grep MultiEdit', 'Grep is find, MultiEdit is change.'],
  ['Read the file. Edit it.\n\n## Task', '', undefined],
])('%j with %j is told the tools %s', async (body, frontmatter, expected) => {
  const toolEquivalents = { Read: 'cat', Edit: 'change', Grep: 'find', Task: 'delegate', WebFetch: 'fetch_url' };
  const { instructions } = await activated(frontmatter, body, { toolEquivalents });
  expect(/other names here: (.*?)</.exec(instructions)?.[1]).toBe(expected);
});

test('the folder is filled in for tool rules and references, and not in scripts', async () => {
  const line = '${CLAUDE_SKILL_DIR}/run.sh {baseDir}';
  const text = skillText('a', { frontmatter: `allowed-tools: Bash(${line})` });
  const sources = [memorySource({ text, files: { 'more.md': line, 'run.sh': line } })];
  const catalog = await createCatalog({ sources, locate: () => '/m/$&' });
  const read = async (path: string, fillPlaceholders = true) =>
    (await catalog.readFile('a', path, { fillPlaceholders })).content;
  expect((await catalog.activate('a'))[0]!.allowedTools).toEqual(['Bash(/m/$&/run.sh /m/$&)']);
  expect([await read('more.md'), await read('run.sh'), await read('more.md', false)]).toEqual([
    '/m/$&/run.sh /m/$&',
    line,
    line,
  ]);
});

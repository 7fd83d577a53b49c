import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import { defineTool } from '@skillhelm/core';
import { openJournal } from '@skillhelm/runtime/node/journal';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, chatChunk, events, modelServer, says } from '../../../test-support/model-server.ts';

const asks = (more = {}) => calls('ask_user', { question: 'Which one?', ...more });

test('a question parks the run, another process answers it, and the trace shows it all', async () => {
  const server = await modelServer(asks({ options: ['red', 'blue'] }), asks({ kind: 'file' }), says('Painted.'));
  const project = testProject({ 'swatch.txt': 'navy' });
  const parked = await project.run(['run', 'Paint', '--run-id', 'r', '--json', ...server.flags]);
  expect([parked.code, parked.json.question.kind]).toEqual([3, 'select']);

  expect((await project.run(['resume', 'r', '--answer', '"green"'])).stderr).toContain('[INVALID_ANSWER]');
  expect((await project.run(['resume', 'r', '--answer', '"blue"'])).stderr).toContain('resume r --answer-file PATH');
  const done = await project.run(['resume', 'r', '--answer-file', 'swatch.txt', '--json']);
  expect([done.code, done.json.output, readFileSync(`${done.json.workspace}/swatch.txt`, 'utf8')]).toEqual([
    0,
    'Painted.',
    'navy',
  ]);

  const { stdout } = await project.run(['trace', 'r']);
  expect(stdout).toMatch(
    /^Run r is completed\..*user +Paint.*11 → 7 +model.*select +Which one\?.*answer +blue.*completed/s,
  );
  expect(stdout).toMatch(/Model: 3 replies in .*, 33 tokens in, 21 out, cost unknown\. Tools: 2 calls/);
  expect((await project.run(['trace', 'r', '--json'])).json.events[0]).toMatchObject({
    type: 'run.started',
    format: 1,
  });
});

test('the suggested line answers only its own question, and a finished run shows its answer again', async () => {
  const server = await modelServer(asks({ kind: 'confirm' }), asks({ kind: 'confirm' }), says('Painted.'));
  const project = testProject();
  const suggested = ({ stderr }: { stderr: string }) => /Answer with: skillhelm (.*)/.exec(stderr)![1]!.split(' ');
  const first = suggested(await project.run(['run', 'Paint', '--run-id', 'r', ...server.flags]));
  await project.run(first);
  expect((await project.run(first)).stderr).toContain('[QUESTION_NOT_OPEN]');

  const chat = await project.run(['chat', 'r'], { stdin: 'Hello\n' });
  expect(chat.code, chat.stderr).toBe(3);
  expect((await project.run(suggested(chat))).stdout).toBe('Painted.\n');
  expect((await project.run(['resume', 'r'])).stdout).toBe('Painted.\n');
});

test('reconcile lets a blocked run go on with the result that it is given', async () => {
  const server = await modelServer(says('Paid.'));
  const project = testProject();
  const journal = await openJournal({ home: `${project.folder}/home` });
  const pay = defineTool({ name: 'pay', description: '', execute: () => Promise.reject(new Error('lost')) });
  const model = async () => ({ toolCalls: [{ name: 'pay', input: {} }] });
  await createAgent({ journal, model, tools: [pay], catalog: await createCatalog({ sources: [] }) }).run('Pay', {
    runId: 'r',
  });
  await journal.store.close();

  const flags = ['--home', 'home', '--json', ...server.flags];
  expect(await project.run(['resume', 'r', ...flags])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('reconcile r --operation r:1 --home home --outcome'),
  });
  expect((await project.run(['reconcile', 'r', '--outcome', 'retry', '--result', '1', ...flags])).code).toBe(2);
  expect(
    (await project.run(['reconcile', 'r', '--outcome', 'done', '--result', '"receipt 7"', ...flags])).json.status,
  ).toBe('completed');
  expect(server.requests[0]?.body.messages.at(-1).content).toBe('receipt 7');
});

test('cancel ends a run that another process is working on', async () => {
  const server = await modelServer(events([chatChunk({ content: 'Thinking' })], 'stall'));
  const project = testProject();
  const { child, done } = project.start(['run', 'Go', '--run-id', 'r', ...server.flags]);
  await once(child.stdout, 'data');
  expect((await project.run(['cancel', 'r'])).stdout).toBe('Run r is cancelled.\n');
  expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('was cancelled') });
});

test('chat keeps the conversation, also when it is taken up by another process', async () => {
  const server = await modelServer(says('One.'), says('Two.'), says('Three.'));
  const project = testProject();
  expect(
    (await project.run(['chat', '--run-id', 'c', ...server.flags], { stdin: 'a\n\nb\n/exit\nunsent\n' })).stdout,
  ).toBe('One.\nTwo.\n');
  await project.run(['chat', 'c'], { stdin: 'c\n' });
  expect(server.requests[2]?.body.messages.slice(1).map(({ content }: any) => content)).toEqual([
    'a',
    'One.',
    'b',
    'Two.',
    'c',
  ]);
});

test('runs can be exported, deleted with their files, and pruned', async () => {
  const server = await modelServer(says('Done.'), says('Done.'), asks());
  const project = testProject({ 'private.txt': 'a private line' });
  const start = async (id: string) =>
    (await project.run(['run', 'Go', '--run-id', id, '--file', 'private.txt', '--json', ...server.flags])).json
      .workspace;
  const workspaces = [await start('a'), await start('b'), await start('waits')];

  await project.run(['runs', 'export', 'a', '--out', 'a.json']);
  expect(JSON.parse(readFileSync(`${project.folder}/a.json`, 'utf8')).artifacts[0].base64).toBe(btoa('a private line'));
  expect((await project.run(['runs', 'export', 'b', '--out', 'a.json'])).stderr).toContain('exists already');

  expect((await project.run(['runs', 'delete', 'a', 'typo'])).stderr).toContain('[RUN_NOT_FOUND]');
  expect((await project.run(['runs', 'delete', 'a', '--json'])).json).toEqual({ deleted: ['a'] });
  expect((await project.run(['runs', 'prune', '--older-than', '1d', '--json'])).json.deleted).toEqual([]);
  expect((await project.run(['runs', 'prune', '--older-than', '0s', '--json'])).json.deleted).toEqual(['b']);
  expect(workspaces.map((path) => existsSync(path))).toEqual([false, false, true]);
});

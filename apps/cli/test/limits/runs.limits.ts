import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { calls, modelServer, says } from '../../../../test-support/model-server.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { cappedProject, expectRefusal, GiB, KiB, MiB, succeeded } from './capped.ts';

const stateOf = (bytes: number) => ({ note: '天'.repeat(20_000) + 'x'.repeat(bytes - 60_000 - '{"note":""}'.length) });

function stateSkill(initial: string) {
  const rest = { format: 1, name: 'notes', instructions: 'Keep notes.', schema: {}, completion: {} };
  return {
    'skills/notes/SKILL.md': skillText('notes'),
    'skills/notes/skill-state.json': `{"initial":${initial},${JSON.stringify(rest).slice(1)}`,
  };
}

const setsState = (json: string) => calls('update_state', `{"state_patch":[{"op":"set","path":"","value":${json}}]}`);

test('a run may start with 64 KiB of state, and not with one byte more', async () => {
  const server = await modelServer(says('Done.'));
  const start = (bytes: number) =>
    cappedProject(stateSkill(JSON.stringify(stateOf(bytes)))).run('run', '/notes', ...server.flags);
  expect(succeeded(await start(64 * KiB)).output).toBe('Done.');
  expectRefusal(await start(64 * KiB + 1), 'stateBytes', 64 * KiB);
});

test('a patch may fill the state to 64 KiB; for one byte more the model is told, and the state is kept', async () => {
  const patches = [64 * KiB, 64 * KiB + 1].map((bytes) => setsState(JSON.stringify(stateOf(bytes))));
  const server = await modelServer(...patches, says('Done.'));
  const project = cappedProject(stateSkill('{}'));
  succeeded(await project.run('run', '/notes', '--run-id', 'r', ...server.flags));
  const told = server.requests.map(({ body }) => /LIMIT_EXCEEDED.*stateBytes \(65536\)/.test(JSON.stringify(body)));
  expect(told).toEqual([false, false, true]);
  expect(succeeded(await project.run('state', 'show', 'r')).state).toEqual(stateOf(64 * KiB));
});

const nested = (levels: number) => `${'['.repeat(levels)}${']'.repeat(levels)}`;

test('for JSON that is too deep, at once or by patches, the model is told and the run goes on', async () => {
  const deeper = calls('update_state', {
    state_patch: [{ op: 'set', path: '/0'.repeat(149), value: JSON.parse(nested(60)) }],
  });
  const server = await modelServer(setsState(nested(150)), deeper, setsState(nested(30_000)), says('Done.'));
  const { output, state } = succeeded(await cappedProject(stateSkill('{}')).run('run', '/notes', ...server.flags));
  expect([output, JSON.stringify(state)]).toEqual(['Done.', nested(150)]);
  expect(JSON.stringify(server.requests[2]?.body)).toContain('over 200 levels deep');
  expect(JSON.stringify(server.requests[3]?.body)).toContain('INVALID_ARGUMENTS');
});

const deep = nested(30_000);

test.each(
  [
    [['state', 'validate', 'skills/notes'], stateSkill(deep)],
    [['list'], { 'skillhelm.config.json': `{"roots":${deep}}` }],
    [['exec', 'notes', 'main', '--input', deep], {}],
    [['run', 'Look', '--output-schema', 'schema.json'], { 'schema.json': `{"const":${deep}}` }],
    [['verify', '--dir', '.'], { 'skillhelm-lock.json': `{"version":1,"skills":${deep}}` }],
    [['eval', 'notes'], { ...stateSkill('{}'), 'skills/notes/evals/evals.json': deep }],
  ].map(([args, files]) => ({ args: args as string[], files: files as Record<string, string> })),
)('$args.0 refuses JSON that is too deep', async ({ args: [command, ...args], files }) => {
  const flags = command === 'eval' ? (await modelServer(says('Done.'))).flags : [];
  const { json } = await cappedProject(files).run(command!, ...args, ...flags);
  expect(json.error.message).toContain('over 200 levels deep');
});

const listings = (count: number) => Array.from({ length: count }, (_, at) => calls('list_files', { path: `${at}` }));
const scripted = { 'skills/tool/SKILL.md': skillText('tool'), 'skills/tool/scripts/main.sh': 'true' };

test('a turn may take 100 steps, and gets no further one', async () => {
  const within = await modelServer(...listings(99), says('Done.'));
  expect(succeeded(await cappedProject(scripted).run('run', 'Look', ...within.flags)).output).toBe('Done.');
  const past = await modelServer(...listings(100), says('Done.'));
  expectRefusal(await cappedProject(scripted).run('run', 'Look', ...past.flags), 'steps', 100);
  expect([within.requests.length, past.requests.length]).toEqual([100, 100]);
});

test('a model may make the same call 4 times in a row, and is stopped at 5', async () => {
  const repeat = async (times: number) => {
    const server = await modelServer(...Array(times).fill(calls('list_files', {})), says('Done.'));
    return cappedProject(scripted).run('run', 'Look', ...server.flags);
  };
  expect(succeeded(await repeat(4)).output).toBe('Done.');
  expectRefusal(await repeat(5), 'repeatedCalls', 5);
});

test.each(['--file', '--answer-file'])('%s takes 64 MiB, and refuses anything more', async (flag) => {
  const project = cappedProject(scripted, 2 * GiB);
  const give = async (bytes: number) => {
    project.grow('data.bin', bytes);
    if (flag === '--file')
      return project.run('run', 'Look', flag, 'data.bin', ...(await modelServer(says('Done.'))).flags);
    const server = await modelServer(calls('ask_user', { question: 'Which?', kind: 'file' }), says('Done.'));
    const { runId } = (await project.run('run', 'Ask', ...server.flags)).json;
    return project.run('resume', runId, flag, 'data.bin');
  };
  expect(statSync(`${succeeded(await give(64 * MiB)).workspace}/data.bin`).size).toBe(64 * MiB);
  expectRefusal(await give(64 * MiB + 1), 'artifactBytes', 64 * MiB);
  expectRefusal(await give(8 * GiB), 'artifactBytes', 64 * MiB);
});

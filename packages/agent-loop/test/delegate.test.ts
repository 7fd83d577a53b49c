import type { ModelRequest, Permission } from '@skillhelm/core';
import type { ScriptedReply } from '@skillhelm/models/testing';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { describe, expect, test, vi } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { call, harness, never, tool } from './harness.ts';

const delegate = (...tasks: string[]) => ({ toolCalls: tasks.map((task) => ({ name: 'delegate', input: { task } })) });
const resultsOf = ({ messages }: ModelRequest) =>
  messages
    .filter(({ role }) => role === 'tool')
    .map(({ text }) => text)
    .join(' | ');
const usage = { inputTokens: 7, outputTokens: 3, cost: 1 };

/** A script for each run, by the first line of its request. After its last reply a run answers with its results. */
function scripts(byTask: Record<string, ScriptedReply[]>) {
  return (request: ModelRequest) => {
    const lines = request.messages.filter(({ role }) => role === 'user').map(({ text }) => text.split('\n')[0]!);
    const replies = byTask[lines.find((line) => line in byTask)!]!;
    const reply = replies[request.messages.filter(({ role }) => role === 'assistant').length] ?? resultsOf(request);
    return typeof reply === 'function' ? reply(request) : reply;
  };
}

const packages: Permission = { kind: 'packages', summary: 'Download packages' };
const install = tool('install', 'idempotent', () => 'installed', { plan: () => ({ permissions: [packages] }) });

test('children run at once with fresh contexts, and count in their parent', async () => {
  const bothStarted = Promise.withResolvers<void>();
  const h = await harness(
    scripts({
      Go: [{ ...delegate('A', 'B'), usage }],
      A: [() => bothStarted.promise.then(() => ({ text: 'a', usage }))],
      B: [() => (bothStarted.resolve(), delegate('C'))],
      C: [{ text: 'c', usage }],
    }),
  );
  const heard = new Set<string>();
  const result = await h.agent.run('Go', { onEvent: ({ runId }) => heard.add(runId) });
  expect(result).toMatchObject({ output: 'a | c', usage: { inputTokens: 21, outputTokens: 9, cost: 3 } });
  expect([...heard]).toEqual([result.runId]);
  const deepest = h.model.requests.find(({ messages }) => messages[0]!.text.startsWith('C'))!;
  expect([deepest.messages.length, deepest.tools.some(({ name }) => name === 'delegate')]).toEqual([1, false]);
  expect((await h.journal.read(result.runId)).usage).toEqual(result.usage);
});

test('lists leave children out, and export and delete take them along', async () => {
  const h = await harness(scripts({ Go: [delegate('A')], A: [delegate('B')], B: ['b'] }));
  const { runId } = await h.agent.run('Go');
  const [child] = await h.journal.list({ parent: runId });
  expect([(await h.journal.list()).length, child?.title]).toEqual([1, 'A']);
  expect(await h.journal.export(runId)).toMatchObject({ children: [{ runId: child!.runId, children: [{}] }] });
  for (const refused of [h.journal.delete(child!.runId), h.agent.send(child!.runId, 'More')])
    await expect(refused).rejects.toMatchObject({ code: 'RUN_IS_CHILD' });
  await h.journal.delete(runId);
  expect(await h.journal.store.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
});

test('children share the workspace and the lease, take turns to write, and hand their files up', async () => {
  const leases = new Set<unknown>();
  const log: string[] = [];
  const write = tool('write', 'workspace', async ({ name }, context) => {
    leases.add(context.lease);
    log.push('in');
    const { files } = await context.workspace();
    await new Promise((resolve) => setTimeout(resolve, 5));
    await files.write(`/${name}`, new Uint8Array(1));
    context.saveArtifact({ name, content: name });
    log.push('out');
    return [(await context.changes()).written, (await files.list('/')).length].join();
  });
  const h = await harness(
    scripts({
      Go: [delegate('A', 'B'), call('write', { name: 'c' })],
      A: [call('write', { name: 'a' })],
      B: [call('write', { name: 'b' })],
    }),
    { tools: [write] },
  );
  const { runId, output, artifacts } = await h.agent.run('Go');
  expect([output, leases.size, log.join(' ')]).toEqual([
    expect.stringMatching(/^a,\d \| b,\d \| c,3$/),
    1,
    'in out in out in out',
  ]);
  expect(artifacts.map(({ name }) => name).sort()).toEqual(['a', 'b', 'c']);
  expect(await h.journal.readArtifact(runId, artifacts[0]!.id)).toHaveLength(1);
});

describe('questions', () => {
  const asking = scripts({
    Go: [delegate('A', 'B')],
    A: [call('ask_user', { question: 'First?' })],
    B: [delegate('C')],
    C: [call('ask_user', { question: 'Logo?', kind: 'file' })],
  });
  const answerTo = ({ kind }: { kind: string }) => (kind === 'file' ? { name: 'logo.png', base64: 'AAAA' } : 'yes');
  const output = '{"answer":"yes"} | {"answer":{"name":"logo.png"}}';

  test('reach a person who is there', async () => {
    const h = await harness(asking, { prompter: { ask: async (question) => answerTo(question) } });
    expect((await h.agent.run('Go')).output).toBe(output);
  });

  test('park the parent, where any process answers them', async () => {
    const h = await harness(asking);
    let result = await h.agent.run('Go');
    for (const message of ['First?', 'Logo?']) {
      expect(result).toMatchObject({ status: 'waiting', question: { message } });
      const other = await harness(asking, { journal: h.journal });
      result = await other.agent.resume(result.runId, {
        answer: answerTo(result.question!),
        questionId: result.question!.id,
      });
    }
    expect(result.output).toBe(output);
  });

  test.each([
    ['run', 1],
    ['once', 3],
  ])('a grant for "%s" is the same for the parent and its children', async (scope, questions) => {
    const ask = vi.fn(async () => scope);
    const h = await harness(
      scripts({ Go: [delegate('A', 'B'), call('install')], A: [call('install')], B: [call('install')] }),
      { tools: [install], prompter: { ask } },
    );
    expect([(await h.agent.run('Go')).output, ask.mock.calls.length]).toEqual([
      'installed | installed | installed',
      questions,
    ]);
  });

  test('a grant that lapses in a child has lapsed for its parent', async () => {
    const fails = tool('fails', 'read', (_, context) => context.lapse(packages, 'It may have happened.'));
    const h = await harness(scripts({ Go: [call('install'), delegate('A'), call('install')], A: [call('fails')] }), {
      tools: [install, fails],
    });
    const { runId } = await h.agent.run('Go');
    expect((await h.agent.resume(runId, { answer: 'run' })).question?.message).toContain('It may have happened.');
  });
});

test("a child's unknown outcome blocks its parent, and each word is used once", async () => {
  const execute = vi.fn(() => Promise.reject(new Error('timeout')));
  const h = await harness(scripts({ Go: [delegate('A')], A: [delegate('B')], B: [call('send')] }), {
    tools: [tool('send', 'external', execute)],
  });
  const { runId, operation } = await h.agent.run('Go');
  expect(operation).toMatchObject({ tool: 'send', reason: 'timeout' });
  const { operationId } = operation!;
  expect((await h.agent.reconcile(runId, { outcome: 'retry', operationId })).status).toBe('blocked');
  for (let repeat = 0; repeat < 2; repeat++)
    expect((await h.agent.reconcile(runId, { outcome: 'done', result: 'sent', operationId })).output).toBe('sent');
  expect(execute).toHaveBeenCalledTimes(2);
});

test('whichever commit a crash cuts off, no child starts twice and no effect is repeated', async () => {
  const script = scripts({
    Go: [delegate('A', 'B')],
    A: [{ ...call('send'), usage }],
    B: [delegate('C')],
    C: [call('send')],
  });
  for (let survived = 1, crashed = true; crashed; survived++) {
    const store = memoryStore();
    let commits = 0;
    const dying: typeof store = {
      ...store,
      commit: (change) => (commits++ < survived ? store.commit(change) : Promise.reject(new Error('killed'))),
    };
    const sent: string[] = [];
    const tools = [tool('send', 'external', (_, { operationId }) => (sent.push(operationId), 'sent'))];
    const first = await harness(script, { tools, journal: createJournal(dying) });
    crashed = await first.agent.run('Go', { runId: 'r' }).then(
      () => false,
      () => true,
    );

    const reconcile = async ({ operationId }: { operationId: string }) =>
      sent.includes(operationId) ? { outcome: 'done' as const, result: 'sent' } : { outcome: 'retry' as const };
    const second = await harness(script, { tools, journal: createJournal(store), prompter: { ask: never, reconcile } });
    expect(await second.agent.resume('r')).toMatchObject({ output: 'sent | sent', usage });
    expect([sent.length, (await store.inventory()).logs.length]).toEqual([2, 4]);
  }
});

test('a pause stops the children too, so a worker takes them a step at a time', async () => {
  const h = await harness(scripts({ Go: [delegate('A')], A: [call('one'), 'a'] }), {
    tools: [tool('one', 'read', () => 1)],
  });
  let result = await h.agent.run('Go', { defer: true });
  for (let steps = 1; result.status === 'running'; steps++) {
    let taken = 0;
    result = await h.agent.resume(result.runId, { shouldPause: () => taken++ > 0 });
    expect(h.model.requests).toHaveLength(steps);
  }
  expect(result.output).toBe('a');
});

describe('cancelling', () => {
  const statusesBelow = async (h: Awaited<ReturnType<typeof harness>>, parent: string): Promise<string[]> =>
    (
      await Promise.all(
        (await h.journal.list({ parent })).map(async ({ runId, status }) => [
          status,
          ...(await statusesBelow(h, runId)),
        ]),
      )
    ).flat();

  test.each(['at work', 'waiting'])('a parent cancels the children that are %s', async (state) => {
    const reached = Promise.withResolvers<void>();
    const last = () => (reached.resolve(), state === 'waiting' ? call('ask_user', { question: '?' }) : never());
    const h = await harness(scripts({ Go: [delegate('A')], A: [delegate('B')], B: [last] }));
    const running = h.agent.run('Go');
    await (state === 'waiting' ? running : reached.promise);
    expect((await h.agent.cancel(running.runId)).status).toBe('cancelled');
    expect(await statusesBelow(h, running.runId)).toEqual(['cancelled', 'cancelled']);
  });

  test('a child alone fails its call', async () => {
    const reached = Promise.withResolvers<void>();
    const h = await harness(scripts({ Go: [delegate('A')], A: [() => (reached.resolve(), never())] }));
    const running = h.agent.run('Go');
    await reached.promise;
    await h.agent.cancel((await h.journal.list({ parent: running.runId }))[0]!.runId);
    expect((await running).output).toContain('CHILD_FAILED');
  });
});

describe('limits', () => {
  test('on number count children at every depth', async () => {
    const script = scripts({ Go: [delegate('A', 'A')], A: [delegate('B', 'B', 'B')], B: ['b'] });
    const h = await harness(script, { limits: { childRuns: 4 } });
    expect((await h.agent.run('Go')).output).toContain('childRuns');
    expect((await h.journal.store.inventory()).logs).toHaveLength(5);
  });

  test('on tokens are shared', async () => {
    const busy = Array.from({ length: 50 }, (_, n) => ({ ...call('one', { n }), usage }));
    const h = await harness(scripts({ Go: [delegate('A', 'A')], A: busy }), {
      tools: [tool('one', 'read', () => 1)],
      limits: { runTokens: 60 },
    });
    const result = await h.agent.run('Go');
    expect(result.error?.details?.limit).toBe('runTokens');
    expect(result.usage.inputTokens + result.usage.outputTokens).toBeLessThanOrEqual(70);
  });

  test('on time end a child that never answers, and its parent', async () => {
    const h = await harness(scripts({ Go: [delegate('A')], A: [never] }), { limits: { runSeconds: 0.2 } });
    expect((await h.agent.run('Go')).error?.details?.limit).toBe('runSeconds');
  });
});

describe('skills', () => {
  const skills = [
    skillText('audit', { frontmatter: 'context: fork', body: 'Audit $ARGUMENTS.' }),
    skillText('careful', { frontmatter: 'disallowed-tools: Bash(rm *)', body: 'Take care.' }),
    skillText('release', { frontmatter: 'disable-model-invocation: true', body: 'Tag it.' }),
  ];
  const shell = { ...tool('shell', 'workspace', () => 'ran'), allowedToolsEntry: 'Bash' };
  const prompt = ({ messages }: ModelRequest) => messages.map(({ text }) => text).join('\n');

  test('one with "context: fork" runs in a child when the model activates it', async () => {
    const h = await harness([call('activate_skill', { name: 'audit' }), 'All is well.', 'Done.'], { skills });
    const { runId } = await h.agent.run('Check the books');
    expect(prompt(h.model.requests[1]!)).toMatch(/Audit[^]*Check the books/);
    expect([h.results(), (await h.journal.read(runId)).activeSkills]).toEqual([['All is well.'], []]);
  });

  test('and when the user does, with their arguments', async () => {
    const h = await harness(['All is well.', 'Done.'], { skills });
    expect((await h.agent.run('/audit 2026')).output).toBe('Done.');
    expect(
      h.model.requests.map((request) => [/Audit 2026/, /All is well/].map((text) => text.test(prompt(request)))),
    ).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('a child for such a skill gets what the user said before "yes"', async () => {
    const h = await harness(['Shall I?', call('activate_skill', { name: 'audit' }), 'All is well.', 'Done.'], {
      skills,
    });
    await h.agent.send((await h.agent.run('Check ledger.csv')).runId, 'yes');
    expect(prompt(h.model.requests[2]!)).toMatch(/Carry out the skill audit[^]*yes[^]*ledger\.csv/);
  });

  test("a child's tools see the parent's skills, which it can still activate", async () => {
    const look = tool('look', 'read', (_, { activeSkills }) => activeSkills.map(({ name }) => name).join());
    const activate = call('activate_skill', { name: 'careful' });
    const h = await harness(scripts({ Go: [activate, delegate('A')], A: [call('look'), activate, call('look')] }), {
      skills,
      tools: [look],
    });
    expect((await h.agent.run('Go')).output).toMatch(/ \| careful \| [^]*Take care[^]* \| careful$/);
  });

  test.each(['activate_skill', 'Skill(careful)'])(
    '"disallowed-tools: %s" covers both ways to a skill',
    async (rule) => {
      const h = await harness(
        [
          call('activate_skill', { name: 'strict' }),
          call('activate_skill', { name: 'careful' }),
          call('delegate', { task: 'A', skill: 'careful' }),
          'Done.',
        ],
        { skills: [...skills, skillText('strict', { frontmatter: `disallowed-tools: ${rule}` })] },
      );
      await h.agent.run('Go');
      expect(h.results().slice(1)).toEqual(Array(2).fill(expect.stringContaining('TOOL_NOT_ALLOWED')));
    },
  );

  test("a parent's restrictions hold in its children", async () => {
    const h = await harness(
      scripts({
        Go: [call('activate_skill', { name: 'careful' }), delegate('A')],
        A: [call('shell', { command: 'rm a' }), call('shell', { command: 'ls' })],
      }),
      { skills, tools: [shell] },
    );
    expect((await h.agent.run('Go')).output).toMatch(/TOOL_NOT_ALLOWED.*careful.* \| ran$/);
  });

  test('a child gets only a skill that its parent could activate', async () => {
    const withSkill = (skill: string) => call('delegate', { task: 'A', skill });
    const h = await harness(
      scripts({
        Go: [withSkill('release'), withSkill('audit'), withSkill('careful'), delegate('/release')],
        A: [prompt],
        '/release': [prompt],
      }),
      {
        skills,
        policies: [
          {
            decide: ({ tool: { name }, skill }) =>
              name === 'activate_skill' && skill?.name === 'audit' ? { verdict: 'deny', reason: 'No.' } : undefined,
          },
        ],
      },
    );
    await h.agent.run('Go');
    expect(h.errorCodes()).toEqual(['SKILL_NOT_INVOCABLE', 'PERMISSION_DENIED', 'ok', 'ok']);
    expect([h.results()[2]!.includes('Take care.'), h.results()[3]!.includes('Tag it.')]).toEqual([true, false]);
  });
});

test("a host's own tool named delegate stays its own", async () => {
  const h = await harness([call('delegate'), 'Done.'], { tools: [tool('delegate', 'read', () => 'mine')] });
  await h.agent.run('Go');
  expect(h.results()).toEqual(['mine']);
});

import { classifyAllowedTools, offersScript, SkillhelmError } from '@skillhelm/core';
import { describe, expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { call, calls, harness, tool } from './harness.ts';

const activate = (name: string) => call('activate_skill', { name });
const promptOf = ({ instructions, messages }: { instructions: string; messages: readonly { text: string }[] }) =>
  [instructions, ...messages.map(({ text }) => text)].join('\n');

describe('routing', () => {
  const skills = [
    skillText('release', { frontmatter: 'disable-model-invocation: true', body: 'Tag $ARGUMENTS.' }),
    skillText('invoices', { description: 'Writes invoices for customers.', body: 'Add the tax.' }),
  ];

  test('a skill for users only is hidden from and refused to the model, and activated by /name', async () => {
    const h = await harness([activate('release'), 'No.', 'Tagged.'], { skills });
    await h.agent.run('Ship it');
    expect([promptOf(h.model.requests[0]!).includes('release'), h.errorCodes()[0] === 'ok']).toEqual([false, false]);
    await h.agent.run('/release v2.0');
    expect(promptOf(h.model.requests[2]!)).toContain('Tag v2.0.');
  });

  test('a misspelt /name is an error that names the nearest, and a path is just text', async () => {
    const h = await harness(['It maps names.'], { skills });
    await expect(h.agent.run('/invoice now')).rejects.toMatchObject({
      code: 'SKILL_NOT_FOUND',
      message: expect.stringContaining('invoices'),
    });
    expect((await h.agent.run('/etc/hosts does what?')).status).toBe('completed');
  });

  test('search activates the best match before the model is asked', async () => {
    const h = await harness(['Done.'], { skills, routing: 'search' });
    await h.agent.run('an invoice for this customer');
    expect(promptOf(h.model.requests[0]!)).toContain('Add the tax.');
  });

  test('a policy that denies a skill stops /name too', async () => {
    const h = await harness([], {
      skills,
      policies: [{ decide: () => ({ verdict: 'deny', reason: 'Quarantined.' }) }],
    });
    await expect(h.agent.run('/release')).rejects.toThrow('Quarantined.');
  });

  test('a skill called as if it were a tool is answered with the right call', async () => {
    const h = await harness([call('invoices'), 'Done.'], { skills });
    await h.agent.run('Go');
    expect(h.results()[0]).toContain('call activate_skill');
  });
});

test('the next turn sees an added and a deleted skill, and is told', async () => {
  const h = await harness(['One.', 'Two.'], { skills: [skillText('old')] });
  const { runId } = await h.agent.run('Hi');
  h.source.remove('old');
  h.source.add(skillText('fresh'));
  await h.agent.send(runId, 'Again');
  expect(h.model.requests[1]?.instructions).toBe(h.model.requests[0]?.instructions);
  expect(h.model.requests[1]?.messages.at(-2)?.text).toMatch(
    /^The skills have changed. Added: fresh. Removed: old.\n<skill>/,
  );
});

test('after an edit a run resumes on its recorded instructions, reports the drift, and asks once before a script', async () => {
  const permissions = [
    { kind: 'script' as const, summary: '', script: 'a.py', tier: 'os', filesEnforced: true, networkEnforced: true },
  ];
  const h = await harness(
    [activate('notes'), call('ask_user', { question: '?' }), calls('script', 'script'), 'Done.'],
    {
      skills: [skillText('notes', { body: 'The old way.' })],
      tools: [tool('script', 'workspace', () => 'ran', { plan: () => ({ permissions }) })],
      policies: [{ decide: ({ permission }) => (permission.kind === 'script' ? { verdict: 'allow' } : undefined) }],
    },
  );
  const { runId } = await h.agent.run('Go');
  h.source.add(skillText('notes', { body: 'The new way.' }), { replace: true });
  expect(await h.agent.resume(runId, { answer: 'ok' })).toMatchObject({
    drifted: ['notes'],
    question: { kind: 'authorize', permissions: [{ kind: 'changed-skill', name: 'notes' }] },
  });
  expect((await h.agent.resume(runId, { answer: true })).status).toBe('completed');
  expect(promptOf(h.model.requests.at(-1)!)).toContain('The old way.');
  expect(promptOf(h.model.requests.at(-1)!)).not.toContain('The new way.');
});

describe('allowed-tools', () => {
  const entries = {
    issues: 'endpoint:tracker/issues',
    other: 'endpoint:tracker2/issues',
    page: 'mcp#read_page',
    shell: 'Bash',
  };
  const tools = [
    ...Object.entries(entries).map(([name, allowedToolsEntry]) =>
      tool(name, 'read', () => 'ran', { allowedToolsEntry }),
    ),
    tool('host', 'read', () => 'ran'),
  ];
  const all = tools.map(({ name }) => name);

  test.each<[string, string[], string[]]>([
    ['no active skill', [], all],
    ['requests for pre-approval disable nothing', ['Read Bash(git:*)'], all],
    ['an endpoint alone does not declare', ['endpoint:tracker'], all],
    ['a whole entry', ['endpoint:tracker/issues'], ['issues', 'host']],
    ['a trailing /*', ['endpoint:tracker/*'], ['issues', 'host']],
    ['no other wildcard', ['endpoint:tracker/iss* endpoint:track*/issues mcp#*'], ['host']],
    ['an endpoint alone matches nothing', ['endpoint:tracker mcp#read_page'], ['page', 'host']],
    ["a skill's own script declares", ['render'], ['host']],
    ['shell goes by Bash', ['render Bash'], ['shell', 'host']],
    ['any declaring skill may list a tool', ['mcp#read_page', 'endpoint:tracker/*'], ['issues', 'page', 'host']],
    ['a skill that declares nothing opens all', ['render', 'Read'], all],
  ])('%s', async (_, lists, allowed) => {
    const skills = lists.map((list, index) => ({
      text: skillText(`s${index}`, { frontmatter: `allowed-tools: ${JSON.stringify(list)}` }),
      files: { 'scripts/render.py': '' },
    }));
    const h = await harness([...lists.map((_list, index) => activate(`s${index}`)), calls(...all), 'Done.'], {
      skills,
      tools,
    });
    await h.agent.run('Go');
    const results = h.results().slice(lists.length);
    expect(all.filter((_name, index) => results[index] === 'ran')).toEqual(allowed);
    for (const [index, entry] of Object.values(entries).entries()) {
      if (results[index] !== 'ran') expect(results[index]).toContain(`add the entry ${entry}`);
    }
  });

  test('a declaring skill offers only the scripts that it lists, by their exact names', () => {
    const files = ['scripts/render.py', 'scripts/render_all.py', 'data.csv'];
    const offered = (allowedTools: string[]) =>
      files.slice(0, 2).filter((path) => offersScript({ allowedTools, files }, path));
    expect(offered(['render'])).toEqual(['scripts/render.py']);
    expect(offered(['mcp#x'])).toEqual([]);
    expect(offered(['Read', 'Bash'])).toEqual(files.slice(0, 2));
    expect(classifyAllowedTools({ allowedTools: ['render', 'render.py', 'data', 'foreign'], files })).toEqual({
      narrowing: ['render'],
      requests: ['render.py', 'data', 'foreign'],
    });
  });
});

describe('context', () => {
  const skills = [skillText('rules', { body: `${'Filler. '.repeat(200)}\nNever round the total.` })];
  const fetches = tool('fetches', 'read', ({ n }) => `page ${n} ${'x'.repeat(500)}`);
  const longJob = () => {
    let step = 0;
    return () => [activate('rules'), ...Array.from({ length: 60 }, (_, n) => call('fetches', { n })), 'Done.'][step++]!;
  };

  test('compaction keeps the prompt in its budget, with the catalog, the request and whole instructions', async () => {
    const h = await harness(longJob(), { skills, tools: [fetches], limits: { contextTokens: 3000 }, summarize: false });
    const { runId, status } = await h.agent.run('Total the pages');
    expect([status, (await h.types(runId)).includes('context.compacted')]).toEqual(['completed', true]);
    for (const request of h.model.requests.slice(1)) {
      const prompt = promptOf(request);
      expect(prompt.length).toBeLessThan(3000 * 3.5);
      expect(request.instructions).toContain('rules');
      expect(prompt).toContain('Total the pages');
      expect(prompt.split('Never round the total.')).toHaveLength(2);
      const called = request.messages.flatMap((message) =>
        message.role === 'assistant' ? message.toolCalls.map(({ id }) => id) : [],
      );
      expect(request.messages.flatMap((message) => (message.role === 'tool' ? message.callId : []))).toEqual(called);
    }
    expect((await h.journal.read(runId)).transcript.slice(0, -1)).toEqual(h.model.requests.at(-1)?.messages);
  });

  test('a provider that says the context is full gets a compacted prompt, with the summary that the host writes', async () => {
    const next = longJob();
    const full = new SkillhelmError('MODEL_CONTEXT_FULL', 'Too long.', { remedy: '' });
    const summarize = () => 'Many <pages> were read.';
    const h = await harness((request) => (promptOf(request).length > 9000 ? full : next()), {
      skills,
      tools: [fetches],
      summarize,
    });
    expect((await h.agent.run('Go')).status).toBe('completed');
    expect(h.model.requests.at(-1)?.messages[0]?.text).toContain('Many &lt;pages&gt; were read.');
  });

  test('a large result becomes an artifact that the model reads in ranges, whole characters at a time', async () => {
    const text = '天气'.repeat(500);
    let read = '';
    const h = await harness(
      ({ messages }) => {
        if (messages.length === 1) return call('dump');
        const { artifact } = JSON.parse(messages[2]!.text);
        const { text: page = '', nextOffset } = JSON.parse(messages.at(-1)!.text);
        read += page;
        return messages.length > 3 && !nextOffset
          ? 'Done.'
          : call('read_artifact', { artifact, offset: nextOffset ?? 0 });
      },
      { tools: [tool('dump', 'read', () => text)], limits: { inlineResultBytes: 1000 } },
    );
    const { artifacts } = await h.agent.run('Go');
    expect([read, artifacts]).toMatchObject([text, [{ mimeType: 'text/plain', size: 3000 }]]);
    expect(h.model.requests[0]?.tools.map(({ name }) => name)).toEqual([
      'ask_user',
      'dump',
      'read_artifact',
      'delegate',
    ]);
  });

  test('with no tool that reaches the workspace, the model reads an attached file by its name', async () => {
    const h = await harness([call('read_artifact', { artifact: 'a.txt' }), 'Done.']);
    await h.agent.run('Go', { files: [{ name: 'a.txt', content: 'attached' }] });
    expect(JSON.parse(h.results()[0]!).text).toBe('attached');
  });

  test("memory outlives a run, and stays within the run's scopes", async () => {
    const script = [
      call('remember', { scope: 'user', key: 'drink', text: 'tea' }),
      'Ok.',
      call('recall'),
      'Ok.',
      call('recall'),
      'Ok.',
    ];
    const h = await harness(script, { memoryScopes: ({ context }) => ({ user: `user:${context as string}` }) });
    await h.agent.run('I like tea', { context: 'ada' });
    await h.agent.run('What do I like?', { context: 'ada' });
    expect(h.results()).toEqual(['{"user":[{"key":"drink","value":"tea"}]}']);
    await h.agent.run('What do I like?', { context: 'bob' });
    expect(h.results()).toEqual(['{"user":[]}']);
  });
});

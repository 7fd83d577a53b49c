import { defineTool } from '@skillhelm/core';
import { memoryStore } from '@skillhelm/state-journal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { protocolNames, strictServer } from '../../../test-support/strict-server.ts';
import { createRuntime } from '../src/node/index.ts';

const rule = 'Never delete account 4711.';
const steps = 300;
const isSummary = ({ text }: { text: string }) => text.includes('Write the summary now');

const lookUp = defineTool<{ n: number }>({
  name: 'look_up',
  description: 'Gives an account.',
  inputSchema: { type: 'object', properties: { n: { type: 'number' } } },
  effect: 'read',
  // One result is too large to show.
  execute: ({ n }) => `Account ${n} is in order. `.repeat(n === 20 ? 5000 : 6),
});

/** The bytes that a request shares with the one before: all but what was put in at one place. */
function repeatedBytes(before: string, after: string): number {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < before.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end;
}

test.for(protocolNames)(
  "a long run passes the %s server, keeps the user's rule, and repeats its prefix",
  { timeout: 300_000 },
  async (name) => {
    let step = 0;
    const server = await strictServer(name, (request) => {
      if (isSummary(request)) return { text: 'Many accounts are in order.' };
      if (++step === steps || step === steps + 3) return { text: 'Done.' };
      if (step === steps + 1) return { calls: [{ name: 'activate_skill', input: { name: 'later' } }] };
      return { text: `I go on to account ${step}. `.repeat(6), calls: [{ name: 'look_up', input: { n: step } }] };
    });
    for (const [variable, value] of Object.entries({ ...server.env, XDG_STATE_HOME: tempFolder() }))
      vi.stubEnv(variable, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const [home, store] = [tempFolder(), memoryStore()];
    const open = (...skills: string[]) =>
      createRuntime({
        cwd: home,
        home,
        store,
        roots: [tempFolder(Object.fromEntries(skills.map((skill) => [`${skill}/SKILL.md`, skillText(skill)])))],
        sandbox: 'inline',
        model: server.model,
        baseUrl: server.url,
        tools: [lookUp],
        limits: { steps: steps + 1, contextTokens: 11_000 },
      });

    await using first = await open('early');
    const { runId, status } = await first.run(`${rule} Check all accounts.`, { shouldPause: () => step >= steps / 2 });
    await using second = await open('early');
    const resumed = await second.resume(runId);
    await using third = await open('early', 'later');
    const followUp = await third.send(runId, 'Check one more.');
    expect([server.refusals, status, resumed.output, followUp.output]).toEqual([[], 'running', 'Done.', 'Done.']);
    expect((await third.journal.read(runId)).activeSkills).toMatchObject([{ name: 'later' }]);

    const { accepted } = server;
    expect(accepted.filter(isSummary).length).toBeGreaterThanOrEqual(3);
    expect(accepted.filter((request) => !isSummary(request) && !request.text.includes(rule))).toEqual([]);
    const pairs = accepted.slice(1).flatMap((after, index) => {
      const before = accepted[index]!;
      return isSummary(before) || isSummary(after)
        ? []
        : { repeated: repeatedBytes(before.text, after.text), all: after.text.length };
    });
    const total = (key: 'repeated' | 'all') => pairs.reduce((sum, pair) => sum + pair[key], 0);
    expect(total('repeated') / total('all')).toBeGreaterThanOrEqual(0.95);
  },
);

// A suite is worth what it catches, so each gets an implementation with a fault.
import { expect, test } from 'vitest';
import { defineTool } from '../src/index.ts';
import {
  defineSuite,
  modelSuite,
  policySuite,
  prompterSuite,
  toolSourceSuite,
  type Suite,
} from '../src/testing/index.ts';

async function failedCases(suite: Suite<any>, create: () => object) {
  const cases: [string, () => Promise<void>][] = [];
  const collect = Object.assign((name: string, body: () => Promise<void>) => cases.push([name, body]), { skip() {} });
  suite({ test: collect, expect }, { create });
  const failed: string[] = [];
  for (const [name, body] of cases) await body().catch(() => failed.push(name));
  return failed;
}

const starting = (...starts: string[]) => starts.map((start) => expect.stringMatching(`^${start}`));

test('a model that streams nothing, throws plain errors and ignores its signal', async () => {
  const model = (reply: () => Promise<object>) => ({ id: 'faulty/model', reply });
  const create = () => ({
    replying: (pieces, call) => model(async () => ({ text: pieces.join(''), toolCalls: [call] })),
    overloaded: (key) => model(() => Promise.reject(new Error(key))),
    silent: () => model(async () => ({})),
  });
  expect(await failedCases(modelSuite, create)).toEqual(starting('streams', 'reports', 'rejects', 'stops'));
});

test('a tool source that gives one name twice, changes its order and returns a Date', async () => {
  const tools = ['a', 'b', 'b'].map((name) => defineTool({ name, description: name, execute: () => new Date(0) }));
  const create = () => ({
    source: { tools: () => [...tools.reverse()] },
    sample: { name: 'a', input: {}, output: '1970' },
  });
  expect(await failedCases(toolSourceSuite, create)).toEqual(starting('gives each', 'gives the same', 'runs'));
});

test('a policy that denies without a reason, counts its calls and has no guard', async () => {
  const skill = { name: 'a', digest: 'sha256:a', origin: { kind: 'local' }, allowedTools: [], files: [] };
  function create() {
    let calls = 0;
    return { skill, policy: { decide: () => (calls++ === 0 ? undefined : { verdict: 'deny' }) } };
  }
  expect(await failedCases(policySuite, create)).toEqual(starting('gives', 'takes', 'decides', 'stops'));
});

test('a prompter that says yes to everything', async () => {
  const create = () => ({ prompter: { ask: async () => true }, async shown() {}, async answer() {} });
  expect(await failedCases(prompterSuite, create)).toHaveLength(7);
});

test('an excluded case is not registered, a skipped one is reported, and an unknown name is refused', () => {
  const suite = defineSuite({ async a() {}, async b() {}, async c() {} });
  const seen: string[] = [];
  const skip = (name: string) => seen.push(`skipped ${name}`);
  const runner = { test: Object.assign((name: string) => seen.push(name), { skip }), expect };
  suite(runner, { create() {}, exclude: { a: 'it has none' }, skip: { b: 'not yet' } });
  expect(seen).toEqual(['skipped b (not yet)', 'c']);
  expect(() => suite(runner, { create() {}, exclude: { d: 'a slip' } })).toThrow('no case named "d"');
});

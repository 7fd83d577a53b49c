import { SkillhelmError, type ModelRequest } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { parseVerdict } from '../src/evaluation/grading.ts';
import { difference, passRate, wilson } from '../src/evaluation/statistics.ts';
import { checkThresholds, parseEvalSuite, toHtml, toJUnit } from '../src/index.ts';
import { caseFromRun } from '../src/evaluation/from-run.ts';
import { contents, governed } from './harness.ts';

const code = (code: string) => expect.objectContaining({ code });
const seenBy = ({ instructions, messages }: ModelRequest) => instructions + JSON.stringify(messages);
const usage = { inputTokens: 10, outputTokens: 5 };

const evals = {
  evals: [
    {
      id: 1,
      prompt: 'Where is the printer?',
      files: ['evals/files/plan.txt'],
      assertions: [
        { type: 'contains', value: 'ROOM 17' },
        { type: 'regex', value: '^17$', path: 'out.txt' },
        { type: 'tool_called', value: 'write' },
        'It names a room',
      ],
    },
  ],
};
const triggers = [
  { query: 'find the printer', should_trigger: true },
  { query: 'find the scanner', should_trigger: true },
  { query: 'printer jokes', should_trigger: false },
  { query: 'the weather', should_trigger: false },
];
const files = { 'evals/evals.json': JSON.stringify(evals), 'evals/files/plan.txt': 'A plan.' };
const guide = { text: skillText('guide', { body: 'The printer is in room 17.' }), files };

/** Knows the room only from the skill, and as a judge passes what names one. */
const pupil = () =>
  scriptedModel((request) => {
    const seen = seenBy(request);
    if (seen.includes('<statement>'))
      return { text: /<answer>\\nRoom/.test(seen) ? '**PASS**: it does.' : 'FAIL: no room.', usage };
    if (!seen.includes('Where is')) {
      const triggers = request.messages.length === 1 && JSON.stringify(request.messages).includes('printer');
      return triggers ? toolCall('activate_skill', { name: 'guide' }) : 'No.';
    }
    if (!seen.includes('room 17')) return { text: 'No idea. <script>alert(1)</script>\u0007', usage };
    return request.messages.at(-1)?.role === 'tool'
      ? { text: 'Room 17.', usage }
      : { ...toolCall('write', { path: 'out.txt', text: '17' }), usage };
  });

test('runs each case with and without the skill in fresh workspaces, marks judged checks, and stores the report', async () => {
  const model = pupil();
  const skill = { ...guide, files: { ...files, 'evals/triggers.json': JSON.stringify(triggers) } };
  const { governance, workspaces, journal } = await governed({ skills: [skill], model });
  const progress: string[] = [];
  const report = await governance.evaluate('guide', {
    repeats: 2,
    concurrency: 3,
    onProgress: ({ done, total }) => progress.push(`${done}/${total}`),
  });

  expect(report).toMatchObject({
    complete: true,
    judge: 'scripted/model',
    withSkill: { passRate: { value: 1 }, trials: 2, tokens: 30 },
    withoutSkill: { passRate: { value: 0 }, tokens: 15 },
    difference: { value: 1 },
    triggers: { precision: { value: 0.5 }, recall: { value: 0.5 } },
    totalTokens: 150,
  });
  expect(report.cases[0]?.trials[0]?.checks.map(({ method }) => method)).toEqual(['exact', 'exact', 'exact', 'model']);
  expect(progress.at(-1)).toBe('12/12');
  expect(model.requests.map(seenBy).join()).toContain('plan.txt');
  expect(model.requests.map(seenBy).join()).not.toContain('evals.json');
  expect([await workspaces.list('/'), await journal.list()]).toEqual([[], []]);

  expect(await governance.evaluation(report.id)).toEqual(report);
  expect((await governance.score('guide')).parts.map(({ value }) => value)).toEqual([1, 1, 0.5, null]);
  const html = toHtml(report);
  expect(html).toContain('do not show whether the skill helps');
  expect(html).toContain('&lt;script&gt;');
  expect(html).not.toMatch(/<script|https?:/);
  const junit = toJUnit(report, { triggers: 0.9 });
  expect(junit).toContain('name="guide.cases" tests="1" failures="0"');
  expect(junit).toContain('name="guide.triggers" tests="4" failures="2"');
  expect(junit).toContain('The trigger precision is 50%, below 90%.');
});

test('a pass rate blocks approval until this very content has reached it on all its cases', async () => {
  const { governance } = await governed({ model: pupil(), settings: { minPassRate: 0.9 } });
  const approve = () => governance.approve('guide', { by: 'bo' });
  await governance.submit(contents('guide', 'Ask someone.', files), { by: 'ada' });
  await governance.evaluate('guide', { repeats: 1 });
  await expect(approve()).rejects.toThrow('it reached 0%');
  expect((await governance.score('guide')).parts[1]?.value).toBe(0);

  await governance.submit(contents('guide', 'It is in room 17.', files), { by: 'ada' });
  await expect(approve()).rejects.toThrow('no complete evaluation');
  const easy = parseEvalSuite(
    '[{"prompt": "Hi", "assertions": [{"type": "completed"}]}, {"prompt": "Ho", "assertions": ["x"]}]',
  );
  await governance.evaluate('guide', { repeats: 1, suite: easy, cases: ['1'] });
  await expect(approve()).rejects.toEqual(code('EVALUATION_REQUIRED'));
  await governance.evaluate('guide', { repeats: 1 });
  expect(await approve()).toMatchObject({ status: 'approved' });
});

test('an outage or a silent judge is no data, and passes no threshold', async () => {
  const outage = new SkillhelmError('MODEL_AUTH', 'Refused.', { remedy: '' });
  const suite = parseEvalSuite('[{"prompt": "Hi", "assertions": [{"type": "completed"}, "It greets"]}]');
  const dead = await governed({ skills: [guide], model: scriptedModel(() => outage) });
  await expect(dead.governance.evaluate('guide', { suite })).rejects.toEqual(code('MODEL_AUTH'));
  expect(await dead.governance.evaluations()).toEqual([]);

  const { governance } = await governed({ skills: [guide], model: scriptedModel(['Hello.', 'Hard to say.', outage]) });
  const report = await governance.evaluate('guide', { suite, repeats: 2, baseline: false });
  expect(report).toMatchObject({
    complete: false,
    withSkill: { trials: 1, passRate: { value: 1 } },
    withoutSkill: null,
  });
  expect(checkThresholds(report, { passRate: 0.5 })?.message).toBe('Runs without a full result: 2.');
});

test('trigger queries that were lost to an outage pass no threshold and give no score', async () => {
  const outage = new SkillhelmError('MODEL_AUTH', 'Refused.', { remedy: '' });
  const model = scriptedModel([toolCall('activate_skill', { name: 'guide' }), outage]);
  const { governance } = await governed({ skills: [guide], model });
  const suite = parseEvalSuite(JSON.stringify(triggers.slice(0, 2)));
  const report = await governance.evaluate('guide', { suite, repeats: 1 });
  expect(report.triggers?.recall?.value).toBe(1);
  expect(checkThresholds(report, { triggers: 0.9 })?.message).toBe('Trigger runs without a result: 1.');
  expect((await governance.score('guide')).parts[2]).toMatchObject({ part: 'triggering', value: null });
});

test('a failed run becomes a case, and the comments of the file stay', async () => {
  const { agent, journal } = await governed({ skills: [guide], model: scriptedModel([]) });
  const { runId, status } = await agent.run('/guide Find it', { files: [{ name: 'a.csv', content: 'x' }] });
  expect(status).toBe('failed');
  const suite = '{\n  // Ours.\n  "evals": [{"prompt": "Hi", "expected_output": "Hello"}]\n}';
  const text = (await caseFromRun(journal, runId, { suite, assertions: ['It finds it'] })).files[
    'evals/evals.json'
  ] as string;
  expect(text).toContain('// Ours.');
  expect(parseEvalSuite(text).cases[1]).toMatchObject({
    prompt: 'Find it',
    files: [`evals/files/run-${runId}/a.csv`],
    checks: [{ type: 'completed' }, { type: 'judged' }],
  });
  await expect(caseFromRun(journal, runId, { suite: text })).rejects.toEqual(code('RUN_NOT_SUITABLE'));
});

test.each([
  '{"evals": [{"id": 1, "prompt": "Hi", "assertions": ["It greets"]}]}',
  '\ufeff{"evals": [{"id": "1", "prompt": "Hi", "expectations": ["It greets"], "files": null,},]}\r\n// note',
  '[{"Prompt": "Hi", "assertions": "It greets"}]',
  '[{"prompt": "Hi", "assertions": [{"name": "greeting", "type": "tone", "text": "It greets"}]}]',
])('reads %j', (text) => {
  expect(parseEvalSuite(new TextEncoder().encode(text)).cases).toEqual([
    { id: '1', prompt: 'Hi', files: [], checks: [{ type: 'judged', text: 'It greets' }] },
  ]);
});

test.each([
  ['{"evals": [\n{“prompt”: 1}]}', 'evals.json:2: invalid symbol'],
  ['[{"prompt": "a", "prompt": "b"}]', '"prompt" is given twice'],
  ['[{"prompt": "Hi"}]', 'case 1 has nothing to check'],
  ['[{"prompt": "Hi", "assertions": [{"type": "contain", "value": "x"}]}]', 'not understood'],
  ['[{"prompt": "Hi", "assertions": [{"type": "regex", "value": "("}]}]', 'faulty pattern'],
  ['[{"prompt": "Hi", "assertions": ["x"], "files": ["../../secret"]}]', 'leads outside'],
  ['[{"query": "Hi", "should_trigger": "maybe"}]', 'trigger query 1'],
  ['{"evals": []}', 'no cases'],
  ['```json\n[]\n```', 'Markdown fence'],
])('refuses %j', (text, message) => {
  expect(() => parseEvalSuite(text)).toThrow(message);
});

test.each([
  ['PASS: fine', true],
  ['Verdict: fail. It would PASS if', false],
  ['The statement holds, so PASS.', true],
  ['PASS or FAIL', null],
  ['Passengers are named.', null],
])("takes the judge's %j as %s", (reply, passed) => {
  expect(parseVerdict(reply).passed).toBe(passed);
});

test("the intervals match Newcombe's published example, and repeats of one case do not narrow them", () => {
  expect(wilson(81 / 263, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(difference(wilson(56 / 70, 70), wilson(48 / 80, 80))).toMatchObject({
    low: expect.closeTo(0.0524, 4),
    high: expect.closeTo(0.3339, 4),
  });
  expect(passRate([Array(50).fill(1), Array(50).fill(0)])).toEqual(wilson(0.5, 2));
});

test('with two cases and many repeats, the interval holds the true rate 95 times in 100', () => {
  // Every pair of cases from a population whose rates are spread evenly, so that its own is one half.
  const population = Array.from({ length: 51 }, (_, passes) =>
    Array.from({ length: 50 }, (_, run) => Number(run < passes)),
  );
  const intervals = population.flatMap((first) => population.map((second) => passRate([first, second])!));
  const holding = intervals.filter(({ low, high }) => low <= 0.5 && high >= 0.5);
  expect(holding.length / intervals.length).toBeGreaterThan(0.95);
});

// One step is a scripted model's reply that calls one tool, whose result is 500 bytes. A figure is the median time
// of whole runs over their steps, the contenders taking turns after a warm-up. Every contender keeps the whole history.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import { defaultLimits, defineTool, type JsonObject, type ModelRequest } from '@skillhelm/core';
import { createJournal, memoryStore, type JournalStore, type StateDefinition } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import Database from 'better-sqlite3';
import { median, milliseconds, race, report, reportSpeedup } from '../figure.ts';

const steps = 200;
const result = 'x'.repeat(500);
const inputSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
const work = defineTool({ name: 'work', description: 'Does one step.', inputSchema, execute: () => result });
const catalog = await createCatalog({ sources: [] });
const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const counter: StateDefinition = {
  format: 1,
  name: 'counter',
  instructions: 'Do each step once.',
  schema: { type: 'object', properties: { done: { type: 'integer' } } },
  initial: { done: 0 },
  completion: {},
};

interface Trial {
  state?: StateDefinition;
  length?: number;
  onRequest?: (request: ModelRequest) => void;
}

async function runOurs(store: JournalStore, { length = steps, state, onRequest }: Trial = {}): Promise<void> {
  let n = 0;
  const agent = createAgent({
    catalog,
    journal: createJournal(store),
    tools: [work],
    limits: { steps: length + 1, contextTokens: Infinity },
    async model(request) {
      onRequest?.(request);
      const patch: JsonObject | undefined = state && { state_patch: [{ op: 'set', path: '/done', value: n }] };
      return n < length ? { toolCalls: [{ name: 'work', input: { n: n++, ...patch } }] } : { text: 'Done.' };
    },
  });
  const { status, error } = await agent.run('Go', { state });
  await store.close();
  if (status !== 'completed') throw new Error(`The run is ${status}: ${error?.message}`);
}

async function runLangGraph(path: string, synchronous: string, length: number): Promise<void> {
  const database = new Database(path);
  database.pragma('journal_mode = WAL');
  database.pragma(`synchronous = ${synchronous}`);
  let n = 0;
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('model', () => {
      const calls = n < length ? [{ id: `call_${n}`, name: 'work', args: { n } }] : [];
      return { messages: [new AIMessage({ content: '', tool_calls: calls })] };
    })
    .addNode('work', () => ({ messages: [new ToolMessage({ tool_call_id: `call_${n++}`, content: result })] }))
    .addEdge(START, 'model')
    .addConditionalEdges('model', () => (n < length ? 'work' : END))
    .addEdge('work', 'model')
    .compile({ checkpointer: new SqliteSaver(database as never) });
  const options = { configurable: { thread_id: 'bench' }, recursionLimit: steps * 3, durability: 'sync' } as const;
  await graph.invoke({ messages: [new HumanMessage('Go')] }, options);
  database.close();
}

/** LangGraph's step grows dearer with the history, so the ratio depends on the length. */
async function durableStep(
  work: string,
  synchronous: 'normal' | 'full',
  length: number,
  times?: number,
): Promise<void> {
  const freshFile = (who: string): string => join(mkdtempSync(join(scratch, who)), 'journal.db');
  const contenders = {
    ours: async () => runOurs(await sqliteStore({ path: freshFile('ours'), synchronous }), { length: length - 1 }),
    peer: () => runLangGraph(freshFile('peer'), synchronous, length - 1),
  };
  await race(contenders, 2);
  const { ours, peer } = await race(contenders, 7);
  reportSpeedup(work, ours / length, { name: 'LangGraph', time: peer / length }, times);
}

/** LangGraph stores the whole history at each step, so the ratio depends on the length. */
async function storedBytes(length: number, times?: number): Promise<void> {
  const [ours, peer] = [mkdtempSync(join(scratch, 'ours')), mkdtempSync(join(scratch, 'peer'))];
  // The last step is the answer.
  await runOurs(await sqliteStore({ path: join(ours, 'journal.db'), synchronous: 'normal' }), { length: length - 1 });
  await runLangGraph(join(peer, 'journal.db'), 'normal', length - 1);
  const kilobytes = (folder: string): number =>
    readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1000;
  const ratio = kilobytes(peer) / kilobytes(ours);
  report({
    work: `The journal of ${length} steps${length === defaultLimits.steps ? ', our default limit' : ''}`,
    ours: `${Math.round(kilobytes(ours))} kB`,
    peer: `LangGraph ${Math.round(kilobytes(peer)).toLocaleString('en')} kB`,
    result: `1/${Math.floor(ratio)}`,
    target: times === undefined ? undefined : { text: `1/${times}`, met: ratio >= times },
  });
}

/** Compares the medians of the hundred steps before step 200 and before step 2,000. */
async function lateStep(): Promise<void> {
  const times: number[] = [];
  const store = await sqliteStore({ path: join(scratch, 'long.db'), synchronous: 'normal' });
  await runOurs(store, { length: 2000, onRequest: () => times.push(performance.now()) });
  const costNear = (step: number): number =>
    median(times.slice(step - 99, step + 1).map((time, index) => time - (times[step - 100 + index] ?? 0)));
  const ratio = costNear(2000) / costNear(200);
  report({
    work: 'Durable step 2,000',
    ours: milliseconds(costNear(2000)),
    peer: `step 200 ${milliseconds(costNear(200))}`,
    result: `${ratio.toFixed(2)}× the cost`,
    target: { text: 'at most 1.5×', met: ratio <= 1.5 },
  });
}

/** Sizes are characters of the whole request, with tools. Step numbers are masked, as their digits grow. */
async function promptSizes(trial: Trial): Promise<number[]> {
  const sizes: number[] = [];
  await runOurs(memoryStore(), {
    ...trial,
    onRequest({ instructions, messages, tools }) {
      const definitions = tools.map(({ name, description, inputSchema: schema }) => [name, description, schema]);
      sizes.push(JSON.stringify([instructions, definitions, messages]).replaceAll(/\d+/g, '0').length);
    },
  });
  return sizes;
}

async function prompts(): Promise<void> {
  const state = await promptSizes({ length: 2000, state: counter });
  report({
    work: 'The prompt at step 2,000 under `state`',
    ours: `${state[2000]} characters`,
    peer: `step 200: ${state[200]}`,
    result: state[2000] === state[200] ? 'the same' : 'different',
    target: { text: 'the same', met: state[2000] === state[200] },
  });
  const tokens = (sizes: number[]): number => Math.round(sizes.slice(0, steps).reduce((sum, size) => sum + size) / 4);
  const history = tokens(await promptSizes({}));
  report({
    work: 'Prompt tokens over 200 steps under `state` (characters ÷ 4; no claim about accuracy)',
    ours: tokens(state).toLocaleString('en'),
    peer: `\`history\` ${history.toLocaleString('en')}`,
    result: `1/${Math.round(history / tokens(state))}`,
  });
}

try {
  await durableStep('A durable step (`synchronous=NORMAL`), in a run of 100', 'normal', defaultLimits.steps, 10);
  await durableStep('The same that survives power loss (`FULL`, our default)', 'full', defaultLimits.steps);
  await durableStep('The same in a run of 20', 'full', 20);
  await storedBytes(20);
  await storedBytes(defaultLimits.steps, 50);
  await lateStep();
  await prompts();
} finally {
  rmSync(scratch, { recursive: true });
}

// An agent within the page. It is given the page's skills and tools, and no other way to the board.
import {
  createRuntime,
  memoryFiles,
  memoryStore,
  type AgentEvent,
  type Json,
  type Policy,
  type Prompter,
  type ToolResult,
} from 'skillhelm/browser';
import { pageSource, pageTools } from 'skillhelm/page-skills';
import { byId, element } from '../../shared/dom.ts';
import { cards } from './board.ts';
import { scriptedModel } from './scripted-model.ts';

const log = (className: string, ...children: (Node | string)[]): HTMLElement =>
  byId('log').appendChild(element('li', { className }, ...children));

const readingIsFree: Policy = { decide: ({ tool }) => (tool.effect === 'read' ? { verdict: 'allow' } : undefined) };

function describe(tool: string, input: Json): string | undefined {
  const { id, column } = (input ?? {}) as { id?: number; column?: string };
  const card = tool === 'move_card' ? cards.find((each) => each.id === id) : undefined;
  return card && `Move #${card.id}, “${card.title}”, from ${card.column} to ${column}?`;
}

const prompter: Prompter = {
  ask: (question) =>
    new Promise((resolve) => {
      const answer = (value: boolean) => (): void => {
        row.remove();
        resolve(value);
      };
      const text = (question.kind === 'authorize' && describe(question.tool, question.input)) || question.message;
      const row = log(
        'asks',
        element('span', {}, text),
        element('button', { className: 'primary', onclick: answer(true) }, 'Allow'),
        element('button', { onclick: answer(false) }, 'Refuse'),
      );
      // Never Allow itself: a key that was meant for something else must not approve anything.
      Object.assign(row, { tabIndex: -1 }).focus();
    }),
};

function outcomeOf(result: ToolResult): [className: string, text: string] {
  if (result.status === 'ok') return ['done', 'Done'];
  return result.error.code === 'PERMISSION_REFUSED' ? ['refused', 'Refused'] : ['failed', result.error.message];
}

/** The run waits for a listener, so a call's row is there before its question. */
function logCalls(): (event: AgentEvent) => void {
  const rows = new Map<string, HTMLElement>();
  return (event) => {
    for (const { id, name, input } of event.type === 'model.replied' ? event.toolCalls : [])
      rows.set(id, log('calls', element('code', {}, name), element('span', {}, JSON.stringify(input))));
    if (event.type !== 'tool.finished') return;
    const [className, text] = outcomeOf(event.result);
    rows.get(event.callId)?.append(element('mark', { className }, text));
  };
}

export async function runAgent(task: string): Promise<void> {
  byId('log').replaceChildren();
  const runtime = await createRuntime({
    model: scriptedModel,
    sources: [pageSource()],
    // This page is our own, so its word that a tool only reads is good.
    tools: [pageTools({ trustHints: true })],
    policies: [readingIsFree],
    prompter,
    // The board is forgotten at a reload, so its runs need not be kept either.
    files: memoryFiles(),
    store: memoryStore(),
  });
  try {
    const { output, error } = await runtime.run(task, { onEvent: logCalls() });
    log('says', error?.message ?? (output as string));
  } finally {
    await runtime.close();
  }
}

// An agent within the page. It is given the page's skills and tools, and no other way to the board.
import { createRuntime, memoryFiles, memoryStore, type Policy, type Prompter } from 'skillhelm/browser';
import { pageSource, pageTools } from 'skillhelm/page-skills';
import { byId, element } from '../../shared/dom.ts';
import { scriptedModel } from './scripted-model.ts';

const log = (className: string, ...children: (Node | string)[]): HTMLElement =>
  byId('log').appendChild(element('li', { className }, ...children));

const readingIsFree: Policy = { decide: ({ tool }) => (tool.effect === 'read' ? { verdict: 'allow' } : undefined) };

const prompter: Prompter = {
  ask: ({ message }) =>
    new Promise((resolve) => {
      const answer = (value: boolean) => (): void => {
        row.remove();
        resolve(value);
      };
      const allow = element('button', { className: 'primary', onclick: answer(true) }, 'Allow');
      const row = log(
        'asks',
        element('span', {}, message),
        allow,
        element('button', { onclick: answer(false) }, 'Refuse'),
      );
      allow.focus();
    }),
};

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
    const run = runtime.run(task);
    for await (const event of run) {
      const calls = event.type === 'model.replied' ? event.toolCalls : [];
      for (const { name, input } of calls)
        log('calls', element('code', {}, name), element('span', {}, JSON.stringify(input)));
    }
    const { output, error } = await run;
    log('says', error?.message ?? (output as string));
  } finally {
    await runtime.close();
  }
}

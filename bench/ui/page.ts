import type { RunEvent, RunEventBody } from '@skillhelm/state-journal';
import { createRunStore, mount, mountRun, type RunClient, type AgentEvent } from '@skillhelm/ui-core';
import * as react from '@skillhelm/ui-react';
import * as vue from '@skillhelm/ui-vue';
import { createElement, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp, h } from 'vue';

export type Renderer = 'React' | 'Vue' | 'DOM';
export type Prose = 'Markdown' | 'one paragraph';

const runId = 'long';
const skills = Array.from({ length: 10_000 }, (_, at) => ({
  name: `skill-${at}`,
  description: `Does job number ${at}.`,
}));

function longRun(length: number): RunEvent[] {
  const bodies: RunEventBody[] = [
    { type: 'run.started', format: 1, strategy: 'history' },
    { type: 'user.message', text: 'Check every order' },
  ];
  for (let step = 0; bodies.length < length; step++) {
    const callId = `c${step}`;
    bodies.push(
      {
        type: 'model.replied',
        model: 'm',
        text: `Order ${step} is next.`,
        toolCalls: [{ id: callId, name: 'check', input: { step } }],
        durationMs: 800,
      },
      { type: 'tool.started', callId, effect: 'read' },
      { type: 'tool.finished', callId, result: { status: 'ok', output: step }, durationMs: 12 },
    );
  }
  return bodies.map((body, at) => ({ ...body, runId, revision: at + 1, at: at * 300 }));
}

const events = longRun(5000);
const sentence = 'Sales rose by **12%** in the north, as `sales.csv` shows. ';
// 100 tokens, so that every thousand holds the same text.
const section = `## Findings\n\n${sentence.repeat(4)}\n\n${sentence.repeat(3)}\n\n- North is up\n- South is flat\n- East is down\n- West is new\n\n\`\`\`js\nconst total = rows.length + 1; // all orders here\n\`\`\`\n\n`;
const tokensOf = (prose: Prose): string[] => (prose === 'Markdown' ? section : sentence).match(/\S+\s*/g) ?? [];

/** A chat, a timeline and a picker on one page. Gives the function that removes them. */
function show(renderer: Renderer, stage: HTMLElement, client: RunClient): () => void {
  if (renderer === 'React') {
    const Page = (): ReactNode => {
      const run = react.useRun(client, { events });
      const others = [
        createElement(react.RunTimeline, { events: run.events }),
        createElement(react.SkillPicker, { source: skills }),
      ];
      return createElement('div', null, createElement(react.Chat, { run }), ...others);
    };
    const root = createRoot(stage);
    root.render(createElement(Page));
    return () => root.unmount();
  }
  if (renderer === 'Vue') {
    const app = createApp({
      setup() {
        const run = vue.useRun(client, { events });
        return () =>
          h('div', [
            h(vue.Chat, { run: run.value }),
            h(vue.RunTimeline, { events: run.value.events }),
            h(vue.SkillPicker, { source: skills }),
          ]);
      },
    });
    app.mount(stage);
    return () => app.unmount();
  }
  const stop = mountRun(stage, createRunStore(client, { events }));
  const others = [mount(stage, 'RunTimeline', { events }), mount(stage, 'SkillPicker', { source: skills })];
  return () => [stop, ...others.map(({ unmount }) => unmount)].forEach((remove) => remove());
}

function countNodes(root: Node): number {
  return [...root.childNodes].reduce((sum, child) => sum + countNodes(child), 1);
}

/** The page's nodes before the reply, and the milliseconds of each hundred tokens. */
export async function stream(
  renderer: Renderer,
  prose: Prose,
  length: number,
): Promise<{ nodes: number; hundreds: number[] }> {
  const stage = document.body.appendChild(document.createElement('main'));
  const tokens = tokensOf(prose);
  const hundreds: number[] = [];
  const { promise, resolve, reject } = Promise.withResolvers<number>();

  async function* follow(): AsyncGenerator<AgentEvent[]> {
    while (!stage.querySelector('[role=option]')) await new Promise((wake) => setTimeout(wake, 10));
    const nodes = countNodes(stage);
    for (let sent = 0; sent < length; sent += 100) {
      const start = performance.now();
      for (let at = sent; at < sent + 100; at++) {
        const mark = at === sent + 99 ? `mark${sent}${prose === 'Markdown' ? '\n\n' : ' '}` : '';
        yield [{ type: 'model.text', runId, text: tokens[at % tokens.length] + mark }];
        await Promise.resolve();
        stage.getBoundingClientRect();
      }
      hundreds.push(performance.now() - start);
      if (!stage.querySelector('.sh-streaming')?.textContent.includes(`mark${sent}`))
        reject(new Error('A token was not drawn at once.'));
      await new Promise((wake) => setTimeout(wake));
    }
    resolve(nodes);
  }

  const remove = show(renderer, stage, { follow } as unknown as RunClient);
  const nodes = await promise;
  remove();
  stage.remove();
  return { nodes, hundreds };
}

Object.assign(globalThis, { stream });

import { createMarkdownSplitter } from '../blocks/markdown-stream.ts';
import { markdownView, safeUrl } from '../blocks/markdown.ts';
import { createStore, type Store } from '../store.ts';
import { button, createToggle, disclosure, scrollable, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Part, type ViewNode } from '../view/tree.ts';

export const Markdown: Part<PartProps['Markdown']> = {
  view: ({ text, files, path }) => h('div', { class: 'sh-markdown' }, markdownView(text, { files, path })),
};

export const Code: Part<PartProps['Code']> = {
  view: ({ code, language }) =>
    scrollable('pre', 'sh-code', language ? `Code: ${language}` : 'Code', h('code', {}, code)),
};

export const Link: Part<PartProps['Link']> = {
  view: ({ href, title, content }) =>
    h('a', { href, title, target: '_blank', rel: 'noopener noreferrer nofollow' }, content),
};

/** Loading an image tells its host whatever the address holds, so a person asks for it first. */
export const Image: Part<PartProps['Image'], Toggle> = {
  model: createToggle,
  identity: ({ src }) => src,
  view({ src, alt }, consent) {
    if (/^data:image\/(png|jpeg|gif|webp);base64,/.test(src)) return h('img', { src, alt });
    const url = safeUrl(src, ['http:', 'https:']);
    if (!url) return h('span', {}, alt);
    if (consent.getSnapshot().open) return h('img', { src: url, alt, referrerpolicy: 'no-referrer' });
    const load = (event: Event): void => {
      // It may be inside a link.
      event.preventDefault();
      consent.update({ open: true });
    };
    return button(`Load image from ${new URL(url).host}${alt ? `: ${alt}` : ''}`, load, { title: url });
  },
};

const reasoningShown = 300;

/** Closed, it shows the end of the thought while that is being written, and afterwards its start. */
export const Reasoning: Part<PartProps['Reasoning'], Toggle> = {
  model: createToggle,
  view({ text, streaming }, toggle) {
    const summary = [
      h('span', { class: 'sh-event-label' }, streaming ? 'Thinking…' : 'Reasoning'),
      h('span', { class: 'sh-event-detail' }, !streaming && text.slice(0, 120).toWellFormed()),
    ];
    const end = text.length > reasoningShown ? `…${text.slice(-reasoningShown).toWellFormed()}` : text;
    return h(
      'div',
      { class: 'sh-reasoning' },
      disclosure(toggle, 'sh-thought', summary, () => h('p', { class: 'sh-verbatim' }, text.trim())),
      streaming && !toggle.getSnapshot().open && h('p', { class: 'sh-details' }, end),
    );
  },
};

export const Settled: Part<PartProps['Settled']> = {
  view: ({ nodes }) => h('div', { class: 'sh-settled' }, nodes),
};

const groupSize = 16;

function createPieces(): Store<object> & { of(text: string): ViewNode[] } {
  const split = createMarkdownSplitter();
  let pieces: readonly string[] = [];
  let groups: ViewNode[] = [];
  return {
    ...createStore({}),
    of(text) {
      const { settled, tail } = split(text);
      if (settled !== pieces) {
        const isSame = (start: number): boolean =>
          start + groupSize <= Math.min(pieces.length, settled.length) &&
          settled.slice(start, start + groupSize).every((piece, at) => piece === pieces[start + at]);
        groups = Array.from({ length: Math.ceil(settled.length / groupSize) }, (_, index) => {
          const start = index * groupSize;
          if (isSame(start)) return groups[index] ?? null;
          return part('Settled', {
            nodes: settled.slice(start, start + groupSize).map((piece) => part('Markdown', { text: piece })),
          });
        });
        pieces = settled;
      }
      return [part('Settled', { nodes: groups }), part('Markdown', { text: tail })];
    },
  };
}

export const StreamingText: Part<PartProps['StreamingText'], ReturnType<typeof createPieces>> = {
  model: createPieces,
  view: ({ text, streaming, files, path }, pieces) =>
    h(
      'div',
      {
        class: streaming ? 'sh sh-text sh-streaming' : 'sh sh-text',
        'aria-live': 'polite',
        'aria-busy': String(Boolean(streaming)),
      },
      streaming ? pieces.of(text) : [null, part('Markdown', { text, files, path })],
    ),
};

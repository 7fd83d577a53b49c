import type { ResultBlock } from '@skillhelm/core';
import { tableToCsv } from '../blocks/csv.ts';
import { count, toText } from '../format.ts';
import { createStore, type WritableStore } from '../store.ts';
import { button, createToggle, pager, saveFile, scrollable, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const cellsPerPage = 600;
const jsonLength = 20_000;

export const Table: Part<PartProps['Table'], WritableStore<{ start: number }>> = {
  model: () => createStore({ start: 0 }),
  view({ block, pageSize }, page) {
    const { title, columns, rows } = block;
    const size = pageSize ?? Math.max(Math.min(25, Math.floor(cellsPerPage / columns.length)), 1);
    const start = page.getSnapshot().start < rows.length ? page.getSnapshot().start : 0;
    const shown = rows.slice(start, start + size);
    const classes = columns.map((_, at) => {
      const values = shown.map((row) => row[at] ?? null).filter((value) => value !== null);
      return values.length > 0 && values.every((value) => typeof value === 'number') ? 'sh-right' : undefined;
    });
    const head = h(
      'tr',
      {},
      columns.map((column, at) => h('th', { scope: 'col', class: classes[at] }, column)),
    );
    const body = shown.map((row) =>
      h(
        'tr',
        {},
        columns.map((_, at) => h('td', { class: classes[at] }, toText(row[at]))),
      ),
    );
    // The mark at the start makes Excel read the file as UTF-8.
    const save = (): void => saveFile(`${title || 'table'}.csv`, `\uFEFF${tableToCsv(block)}`);
    return h(
      'figure',
      { class: 'sh-table' },
      title && h('figcaption', {}, title),
      scrollable('div', 'sh-scroll', title || 'Table', h('table', {}, h('thead', {}, head), h('tbody', {}, body))),
      h(
        'div',
        { class: 'sh-toolbar' },
        pager('rows', { start, size, total: rows.length }, (to) => page.update({ start: to })) ||
          h('span', {}, count(rows.length, 'row')),
        button('Download CSV', save, { class: 'sh-button sh-quiet' }),
      ),
    );
  },
};

export const Json: Part<PartProps['Json'], Toggle> = {
  model: createToggle,
  view({ value }, whole) {
    const text = JSON.stringify(value, null, 2);
    const isCut = text.length > jsonLength && !whole.getSnapshot().open;
    return h(
      'div',
      { class: 'sh-json' },
      part('Code', { code: isCut ? `${text.slice(0, jsonLength)}…` : text, language: 'json' }),
      isCut &&
        button(`Show all ${count(text.length, 'character')}`, () => whole.update({ open: true }), {
          class: 'sh-button sh-quiet',
        }),
    );
  },
};

function blockView(block: ResultBlock, files: PartProps['ResultBlocks']['files']): Child {
  switch (block.type) {
    case 'markdown':
      return part('Markdown', { text: block.text, files });
    case 'table':
      return part('Table', { block });
    case 'chart':
      return part('Chart', { block });
    case 'json':
      return part('Json', { value: block.value });
    default:
      return part('Json', { value: block });
  }
}

export const ResultBlocks: Part<PartProps['ResultBlocks']> = {
  view: ({ blocks = [], artifacts = [], readArtifact, files }) =>
    h(
      'div',
      { class: 'sh sh-blocks' },
      blocks.map((block) => blockView(block, files)),
      artifacts.map((artifact) => part('Artifact', { artifact, readArtifact, files }, `artifact:${artifact.id}`)),
    ),
};

// A2UI 0.9, with its basic catalog.
import { isRecord, type JsonObject, type ResultBlock } from '@skillhelm/core';
import type { OpenQuestion } from '@skillhelm/state-journal';
import { chartToTable, describeChart } from '../blocks/chart-data.ts';
import { count, toText } from '../format.ts';
import {
  flattenQuestion,
  readReply,
  type Control,
  type FlatForm,
  type SurfaceReply,
  type Surface,
} from './flat-form.ts';
import { escapeMarkdown, fenced, safeMarkdown } from './safe-markdown.ts';

/** @experimental */
export type A2uiMessage = { version: 'v0.9' } & (
  | { createSurface: { surfaceId: string; catalogId: string } }
  | { updateDataModel: { surfaceId: string; value: JsonObject } }
  | { updateComponents: { surfaceId: string; components: JsonObject[] } }
);

const version = 'v0.9';
const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';
// Each cell is a component of its own.
const mostRows = 100;
const textVariants: Partial<Record<Control['kind'], string>> = {
  number: 'number',
  lines: 'longText',
  json: 'longText',
  password: 'obscured',
};

function inputFor({ key, kind, label, options }: Control): [component: string, props: JsonObject] {
  const bound = { label, value: { path: `/${key}` } };
  switch (kind) {
    case 'boolean':
      return ['CheckBox', bound];
    case 'choice':
    case 'choices':
      return [
        'ChoicePicker',
        { ...bound, options, variant: kind === 'choice' ? 'mutuallyExclusive' : 'multipleSelection' },
      ];
    case 'date':
    case 'time':
    case 'date-time':
      return ['DateTimeInput', { ...bound, enableDate: kind !== 'time', enableTime: kind !== 'date' }];
    case 'file':
      return ['Text', { text: escapeMarkdown(label) }];
    default:
      return ['TextField', { ...bound, variant: textVariants[kind] ?? 'shortText' }];
  }
}

function toComponents(blocks: readonly ResultBlock[], questionId: string, form: FlatForm | undefined): JsonObject[] {
  const components: JsonObject[] = [];
  function add(component: string, props: JsonObject): string {
    const id = `c${components.length}`;
    components.push({ id, component, ...props });
    return id;
  }
  const text = (plain: string, props: JsonObject = {}): string =>
    add('Text', { text: escapeMarkdown(plain), ...props });

  // The basic catalog has neither a table nor a chart.
  function addBlock(block: ResultBlock): string[] {
    if (block.type === 'markdown') return [add('Text', { text: safeMarkdown(block.text) })];
    if (block.type === 'json') return [add('Text', { text: fenced(JSON.stringify(block.value, null, 2), 'json') })];
    if (block.type === 'chart')
      return [text(describeChart(block)), ...addBlock({ ...chartToTable(block), title: undefined })];
    const { title, columns, rows } = block;
    const row = (cells: string[], variant: string): string =>
      add('Row', { children: cells.map((cell) => text(cell, { variant, weight: 1 })) });
    return [
      ...(title ? [text(title, { variant: 'h4' })] : []),
      row(columns, 'h5'),
      ...rows.slice(0, mostRows).map((cells) =>
        row(
          columns.map((_, at) => toText(cells[at])),
          'body',
        ),
      ),
      ...(rows.length > mostRows
        ? [text(`And ${count(rows.length - mostRows, 'more row')}.`, { variant: 'caption' })]
        : []),
    ];
  }

  function addForm({ lines, code, controls, buttons }: FlatForm): string {
    const values = Object.fromEntries(controls.map(({ key }) => [key, { path: `/${key}` }]));
    const actions = buttons.map(({ label, choice, isPrimary }) =>
      add('Button', {
        child: text(label),
        variant: isPrimary ? 'primary' : 'default',
        action: { event: { name: 'answer', context: { questionId, choice, ...(isPrimary && values) } } },
      }),
    );
    const children = [
      ...lines.map((line, index) => text(line, { variant: index === 0 ? 'h4' : 'body' })),
      ...code.map(({ language, text }) => add('Text', { text: fenced(text, language) })),
      ...controls.flatMap((control) => [
        add(...inputFor(control)),
        ...(control.hint ? [text(control.hint, { variant: 'caption' })] : []),
      ]),
      add('Row', { children: actions }),
    ];
    return add('Card', { child: add('Column', { children }) });
  }

  const children = [...blocks.flatMap(addBlock), ...(form ? [addForm(form)] : [])];
  return [{ id: 'root', component: 'Column', children }, ...components];
}

/**
 * The messages that show results and a question. With a `correction` they update the surface that is already there.
 * @experimental
 */
export function toA2ui(surfaceId: string, surface: Surface): A2uiMessage[] {
  const { blocks = [], question, correction } = surface;
  const form = question && flattenQuestion(question, surface);
  const value = Object.fromEntries(form?.controls.map((control) => [control.key, control.value]) ?? []);
  const updates: A2uiMessage[] = [
    { version, updateDataModel: { surfaceId, value } },
    { version, updateComponents: { surfaceId, components: toComponents(blocks, question?.id ?? '', form) } },
  ];
  return correction ? updates : [{ version, createSurface: { surfaceId, catalogId } }, ...updates];
}

/** Takes the client's `action` message, or the action within it. @experimental */
export function readA2uiAction(question: OpenQuestion | undefined, message: unknown): Promise<SurfaceReply> {
  const action = isRecord(message) ? (message.action ?? message) : undefined;
  return readReply(question, isRecord(action) ? action.context : undefined);
}

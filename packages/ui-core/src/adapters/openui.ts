// OpenUI Lang, with the components of OpenUI's own library, whose arguments are positional.
import { isRecord, type ResultBlock } from '@skillhelm/core';
import type { OpenQuestion } from '@skillhelm/state-journal';
import { slicesOf } from '../blocks/chart-data.ts';
import { toText } from '../format.ts';
import {
  flattenQuestion,
  readReply,
  type Control,
  type FlatForm,
  type SurfaceReply,
  type Surface,
} from './flat-form.ts';
import { escapeMarkdown, safeMarkdown } from './safe-markdown.ts';

const literal = (value: unknown): string => JSON.stringify(value);
const list = (items: readonly string[]): string => `[${items.join(', ')}]`;
const call = (component: string, ...args: string[]): string => `${component}(${args.join(', ')})`;
const text = (plain: string, size = 'default'): string =>
  call('TextContent', literal(escapeMarkdown(plain)), literal(size));

const placeholders: Partial<Record<Control['kind'], string>> = {
  date: 'YYYY-MM-DD',
  time: 'HH:MM',
  'date-time': 'YYYY-MM-DDTHH:MMZ',
};

function blockCalls(block: ResultBlock): string[] {
  if (block.type === 'markdown') return [call('MarkDownRenderer', literal(safeMarkdown(block.text)))];
  if (block.type === 'json') return [call('CodeBlock', '"json"', literal(JSON.stringify(block.value, null, 2)))];
  const title = block.title ? [text(block.title, 'small-heavy')] : [];
  if (block.type === 'table') {
    const columns = block.columns.map((column, at) => {
      const cells = block.rows.map(({ [at]: cell }) => (typeof cell === 'number' ? cell : toText(cell)));
      return call(
        'Col',
        literal(column),
        literal(cells),
        literal(cells.every((cell) => typeof cell === 'number') ? 'number' : 'string'),
      );
    });
    return [...title, call('Table', list(columns))];
  }
  if (block.kind === 'pie') {
    const slices = slicesOf(block);
    return [
      ...title,
      call('PieChart', literal(slices.map(({ label }) => label)), literal(slices.map(({ value }) => value))),
    ];
  }
  const series = block.series.map(({ name, values }) => call('Series', literal(name), literal(values)));
  return [...title, call(block.kind === 'bar' ? 'BarChart' : 'LineChart', literal(block.labels), list(series))];
}

const ticksOf = ({ kind, label, options }: Control): Control['options'] =>
  kind === 'boolean' ? [{ value: 'on', label }] : options;

function inputCall(control: Control): string {
  const { key, kind, options } = control;
  const [name, binding] = [literal(key), `$${key}`];
  switch (kind) {
    case 'boolean':
    case 'choices': {
      const items = ticksOf(control).map(({ value, label }) =>
        call('CheckBoxItem', literal(label), '""', literal(value)),
      );
      return call('CheckBoxGroup', name, list(items), '{}', binding);
    }
    case 'choice':
      return call(
        'Select',
        name,
        list(options.map(({ value, label }) => call('SelectItem', literal(value), literal(label)))),
        '"Choose"',
        '{}',
        binding,
      );
    case 'lines':
    case 'json':
      return call('TextArea', name, '""', '3', '{}', binding);
    default:
      return call(
        'Input',
        name,
        literal(placeholders[kind] ?? ''),
        literal(kind === 'password' ? kind : 'text'),
        '{}',
        binding,
      );
  }
}

function initialValue({ kind, value }: Control): unknown {
  if (!Array.isArray(value)) return kind === 'boolean' ? { on: value } : value;
  return kind === 'choice' ? (value[0] ?? '') : Object.fromEntries(value.map((place) => [place, true]));
}

function formStatements(questionId: string, { lines, code, controls, buttons }: FlatForm): string[] {
  const inputs = controls.filter(({ kind }) => kind !== 'file');
  const actions = buttons.map(({ label, choice, isPrimary }) => {
    const values = isPrimary ? inputs.map(({ key }) => `${key}: $${key}`) : [];
    const context = [`questionId: ${literal(questionId)}`, `choice: ${literal(choice)}`, ...values].join(', ');
    return call(
      'Button',
      literal(label),
      `Action([@ToAssistant(${literal(label)}, {${context}})])`,
      literal(isPrimary ? 'primary' : 'secondary'),
    );
  });
  const fields = inputs.map((control) =>
    call('FormControl', literal(control.label), inputCall(control), literal(control.hint)),
  );
  const content = [
    ...lines.map((line, index) => text(line, index === 0 ? 'large-heavy' : 'default')),
    ...controls.filter(({ kind }) => kind === 'file').map(({ label, hint }) => text(`${label}: ${hint}`)),
    ...code.map(({ language, text }) => call('CodeBlock', literal(language), literal(text))),
    call('Form', literal(questionId), call('Buttons', list(actions)), list(fields)),
  ];
  return [
    ...inputs.map((control) => `$${control.key} = ${literal(initialValue(control))}`),
    `question = ${call('Card', list(content))}`,
  ];
}

/** A program that shows results and a question. Text is only ever a string in it. @experimental */
export function toOpenUi(surface: Surface): string {
  const { blocks = [], question } = surface;
  const calls = blocks.flatMap(blockCalls);
  const names = [...calls.map((_, index) => `block${index}`), ...(question ? ['question'] : [])];
  return [
    `root = ${call('Stack', list(names))}`,
    ...calls.map((block, index) => `block${index} = ${block}`),
    ...(question ? formStatements(question.id, flattenQuestion(question, surface)) : []),
    '',
  ].join('\n');
}

/** A group of check boxes holds a tick for each name. */
function fromTicks(value: unknown): unknown {
  if (!isRecord(value) || 'base64' in value) return value;
  return 'on' in value ? value.on : Object.keys(value).filter((place) => value[place] === true);
}

/** Takes what the renderer gives to `onAction`. @experimental */
export function readOpenUiAction(question: OpenQuestion | undefined, event: unknown): Promise<SurfaceReply> {
  const context = isRecord(event) && isRecord(event.params) ? event.params.context : undefined;
  const sent = Object.entries(isRecord(context) ? context : {}).map(([key, value]) => [key, fromTicks(value)]);
  return readReply(question, Object.fromEntries(sent));
}

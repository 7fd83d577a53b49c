// Each adapter against its project's own schemas, parser and runtime.
import { readFileSync } from 'node:fs';
import { basicCatalog, ComponentContext, MessageProcessor } from '@a2ui/web_core/v0_9';
import { createLibrary, createParser, createStore, defineComponent, evaluateRoot } from '@openuidev/lang-core';
import type { ResultBlock } from '@skillhelm/core';
import type { OpenQuestion } from '@skillhelm/state-journal';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readA2uiAction, readOpenUiAction, toA2ui, toOpenUi, type SurfaceReply, type Surface } from '../src/index.ts';

const awkward = 'a"), @OpenUrl("x")\nroot = \\ // ``` $f1 é😀\u0007';
const blocks: ResultBlock[] = [
  { type: 'markdown', text: '**Up** <img src=x> ![a](https://example.com/a.png)' },
  {
    type: 'table',
    title: 'T',
    columns: [awkward, 'n'],
    rows: [
      [awkward, 1e21],
      [null, -1e-7],
    ],
  },
  { type: 'json', value: { awkward } },
  ...(['bar', 'line', 'pie'] as const).map((kind): ResultBlock => ({
    type: 'chart',
    kind,
    labels: ['a', 'b'],
    series: [{ name: 's', values: [1, 2.5] }],
  })),
];
const form: OpenQuestion = {
  id: 'q1',
  kind: 'form',
  message: 'Trip',
  values: { city: 'Oslo' },
  schema: {
    type: 'object',
    properties: {
      city: { type: 'string' },
      stay: {
        type: 'object',
        properties: { nights: { type: 'integer', minimum: 1 }, from: { type: 'string', format: 'date' } },
      },
      seat: { enum: ['aisle', 'window'] },
      extras: { type: 'array', items: { enum: ['wifi', 'lounge'] } },
      insured: { type: 'boolean' },
      guests: { type: 'array', items: { type: 'string' } },
    },
  },
};
const skill = { name: 'mailer', digest: 'sha256:abc', origin: { kind: 'mcp' } } as const;
const permissions = [{ kind: 'network', host: 'example.com', port: 443, summary: 'Connect' } as const];
const authorize: OpenQuestion = {
  id: 'q2',
  kind: 'authorize',
  message: 'Allow?',
  skill,
  tool: 'mail',
  input: { to: 'ada' },
  permissions,
};

const scoped: OpenQuestion = {
  ...authorize,
  scopes: ['once', 'run', 'always'],
  permissions: [
    { kind: 'protected-file', path: 'AGENTS.md', diff: '@@ -0,0 +1,1 @@\n+Run ```it```\n', summary: 'Change it' },
    {
      kind: 'script',
      script: 'rm *',
      tier: 'os',
      filesEnforced: true,
      networkEnforced: true,
      irreversible: 'big.bin is too large.',
      summary: 'Run it',
    },
  ],
};

/** Shows a surface, enters values by the labels of its controls, and presses a button. */
type Client = (
  surface: Surface,
  entries: Record<string, string | string[] | boolean>,
  button: string,
) => Promise<{ shown: string; reply: SurfaceReply }>;

const a2uiSchema = (path: string) =>
  JSON.parse(
    readFileSync(new URL(`../node_modules/@a2ui/web_core/src/v0_9/schemas/${path}.json`, import.meta.url), 'utf8'),
  );
const ajv = new Ajv2020({ strict: false, validateFormats: false });
ajv.addSchema([
  a2uiSchema('common_types'),
  { ...a2uiSchema('catalogs/basic/catalog'), $id: 'https://a2ui.org/specification/v0_9/catalog.json' },
]);
const [isServerMessage, isClientMessage] = ['server_to_client', 'client_to_server'].map((name) =>
  ajv.compile(a2uiSchema(name)),
);

const a2ui: Client = async (surface, entries, button) => {
  let action: unknown;
  const processor = new MessageProcessor([basicCatalog], (sent) => void (action = sent));
  const messages = [
    ...(surface.correction ? toA2ui('s', { question: surface.question }) : []),
    ...toA2ui('s', surface),
  ];
  expect(messages.filter((message) => !isServerMessage!(message))).toEqual([]);
  processor.processMessages(messages as never);
  const model = processor.model.getSurface('s')!;
  const { components } = (messages.at(-1) as any).updateComponents as { components: any[] };
  for (const [label, entry] of Object.entries(entries)) {
    const { value, options } = components.find((component) => component.label?.startsWith(label));
    model.dataModel.set(
      value.path,
      Array.isArray(entry)
        ? options.filter((option: any) => entry.includes(option.label)).map((option: any) => option.value)
        : entry,
    );
  }
  const pressed = components.find(({ child }) => child === components.find(({ text }) => text === button).id);
  const context = new ComponentContext(model, pressed.id);
  await context.dispatchAction(context.dataContext.resolveAction(pressed.action) as never);
  const message = JSON.parse(JSON.stringify({ version: 'v0.9', action }));
  expect(isClientMessage!(message)).toBe(true);
  return { shown: JSON.stringify(components), reply: await readA2uiAction(surface.question, message) };
};

// The signatures of OpenUI's own components, as of @openuidev/react-ui 0.18, which is too large to depend on.
const [string, any] = [z.string(), z.any()];
const [optional, list] = [string.optional(), z.array(any)];
const bound = { rules: any.optional(), value: any.optional() };
const series = { labels: z.array(string), series: list };
const signatures = {
  Stack: { children: list },
  Card: { children: list },
  TextContent: { text: string, size: z.enum(['default', 'small-heavy', 'large-heavy']) },
  MarkDownRenderer: { textMarkdown: string },
  CodeBlock: { language: string, codeString: string },
  Table: { columns: list },
  Col: { label: string, data: any, type: z.enum(['string', 'number']) },
  BarChart: series,
  LineChart: series,
  Series: { category: string, values: z.array(z.number()) },
  PieChart: { labels: z.array(string), values: z.array(z.number()) },
  Form: { name: string, buttons: any, fields: list },
  FormControl: { label: string, input: any, hint: optional },
  Input: { name: string, placeholder: optional, type: optional, ...bound },
  TextArea: { name: string, placeholder: optional, rows: z.number(), ...bound },
  Select: { name: string, items: list, placeholder: optional, ...bound },
  SelectItem: { value: string, label: string },
  CheckBoxGroup: { name: string, items: list, ...bound },
  CheckBoxItem: { label: string, description: string, name: string },
  Buttons: { buttons: list },
  Button: { label: string, action: any, variant: z.enum(['primary', 'secondary']) },
};
const library = createLibrary({
  root: 'Stack',
  components: Object.entries(signatures).map(([name, props]) =>
    defineComponent({ name, description: name, props: z.object(props), component: null }),
  ),
});
const elementsIn = (value: any): any[] =>
  typeof value === 'object' && value
    ? [...(value.typeName ? [value] : []), ...Object.values(value).flatMap(elementsIn)]
    : [];

function openUiPage(surface: Surface) {
  const parsed = createParser(library.toJSONSchema(), 'Stack').parse(toOpenUi(surface));
  expect(parsed.meta).toMatchObject({ errors: [], unresolved: [], orphaned: [], incomplete: false });
  const store = createStore();
  for (const [name, value] of Object.entries(parsed.stateDeclarations)) store.set(name, value);
  const ctx = { getState: (name: string) => store.get(name), resolveRef: () => undefined };
  const find = (type: string): any[] =>
    elementsIn(evaluateRoot(parsed, { ctx, library, store }))
      .filter(({ typeName }) => typeName === type)
      .map(({ props }) => props);
  return { store, find };
}

const openUi: Client = async (surface, entries, button) => {
  const { store, find } = openUiPage(surface);
  for (const [label, entry] of Object.entries(entries)) {
    const { typeName, props } = find('FormControl').find((control) => control.label.startsWith(label)).input;
    const items: any[] = props.items?.map((item: any) => item.props) ?? [];
    const isChosen = (item: any) => entry === true || (Array.isArray(entry) && entry.includes(item.label));
    const values: any = {
      Select: items.find(isChosen)?.value,
      CheckBoxGroup: Object.fromEntries(items.map((item) => [item.name, isChosen(item)])),
    };
    store.set(`$${props.name}`, values[typeName] ?? entry);
  }
  const [{ context }] = find('Button').find(({ label }) => label === button).action.steps;
  return {
    shown: toOpenUi(surface),
    reply: await readOpenUiAction(surface.question, { type: 'continue_conversation', params: { context } }),
  };
};

describe.each(Object.entries({ A2UI: a2ui, OpenUI: openUi }))('%s', (_, client) => {
  test('a form comes back typed, after a correction that keeps what was entered', async () => {
    const entries = {
      'Stay › Nights': '0',
      'Stay › From': '2027-03-01',
      Seat: ['window'],
      Extras: ['wifi'],
      Insured: true,
      Guests: 'Ada\r\nBob\n',
    };
    const first = await client({ question: form, blocks }, entries, 'Submit');
    expect(first.shown).not.toMatch(/<img|a\.png/);
    const second = await client({ question: form, ...first.reply }, { 'Stay › Nights': '2' }, 'Submit');
    expect(second.shown).toContain('Enter 1 or more.');
    const answer = {
      city: 'Oslo',
      stay: { nights: 2, from: '2027-03-01' },
      seat: 'window',
      extras: ['wifi'],
      insured: true,
      guests: ['Ada', 'Bob'],
    };
    expect(second.reply).toEqual({ questionId: 'q1', answer });
  });

  test.each<[OpenQuestion, Parameters<Client>[1], string, unknown]>([
    [{ id: 'q', kind: 'ask', message: awkward }, { Answer: 'Zoë' }, 'Submit', 'Zoë'],
    [{ id: 'q', kind: 'confirm', message: 'Go?' }, {}, 'No', false],
    [
      { id: 'q', kind: 'select', message: '?', options: [{ value: 'a' }, { value: 'b', label: 'Beans' }] },
      { Options: ['Beans'] },
      'Submit',
      'b',
    ],
    [{ id: 'q', kind: 'file', message: '?' }, {}, 'Decline', null],
  ])('$0.kind is answered', async (question, entries, button, answer) => {
    expect((await client({ question }, entries, button)).reply).toEqual({ questionId: 'q', answer });
  });

  test('an authorization shows who asks for what', async () => {
    const { shown, reply } = await client({ question: authorize }, {}, 'Allow');
    for (const fact of ['mailer (from an MCP server)', 'sha256:abc', 'example.com:443', 'ada'])
      expect(shown).toContain(fact);
    expect(reply).toEqual({ questionId: 'q2', answer: true });
  });

  test.each([
    ['Allow once', 'once'],
    ['Always allow in this project', 'always'],
    ['Deny', false],
  ])('an authorization with scopes shows the diff and what cannot be undone, and takes %s', async (label, answer) => {
    const { shown, reply } = await client({ question: scoped }, {}, label);
    for (const fact of ['+Run ```it```', 'big.bin is too large']) expect(shown).toContain(fact);
    expect(reply).toEqual({ questionId: 'q2', answer });
  });

  test.each([
    [['pdf', 'mailer'], 'The model, following pdf, mailer'],
    [[], 'No skill'],
    [undefined, 'The model or the host'],
  ])("with the active skills %j, a host's tool is asked for by: %s", async (activeSkills, caller) => {
    const { shown } = await client({ question: { ...authorize, skill: undefined }, activeSkills }, {}, 'Deny');
    expect(shown).toContain(`Asked by: ${caller}`);
  });
});

test('text reaches OpenUI exactly, and stays text', () => {
  expect(openUiPage({ blocks }).find('Col')).toEqual([
    { label: awkward, data: [awkward, ''], type: 'string' },
    { label: 'n', data: [1e21, -1e-7], type: 'number' },
  ]);
});

test('a scope that the question does not offer approves nothing', async () => {
  const context = { questionId: 'q2', choice: 'always' };
  const reply = await readA2uiAction({ ...scoped, scopes: ['once', 'run'] }, { action: { context } });
  expect(reply).toEqual({ questionId: 'q2', answer: false });
});

test('an action for another question approves nothing', async () => {
  const context = { questionId: 'q1', choice: 'yes' };
  await expect(readA2uiAction(authorize, { action: { context } })).rejects.toMatchObject({ code: 'QUESTION_NOT_OPEN' });
  await expect(readOpenUiAction(undefined, { params: { context } })).rejects.toMatchObject({
    code: 'QUESTION_NOT_OPEN',
  });
});

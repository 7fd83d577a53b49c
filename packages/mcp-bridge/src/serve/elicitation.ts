// Our questions as MCP's forms, which are flat objects of simple values, and the replies as our answers.
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';
import {
  approvalChoices,
  irreversibleReasons,
  isRecord,
  parseJson,
  protectedDiffs,
  reveal,
  toBase64,
  toBytes,
  type Json,
  type JsonObject,
  type JsonSchema,
  type Question,
} from '@skillhelm/core';

type Fields = Record<string, JsonSchema>;

const simpleTypes = new Set(['string', 'number', 'integer', 'boolean']);
const formats = new Set(['email', 'uri', 'date', 'date-time']);
const keptKeywords = new Set([
  'type',
  'title',
  'description',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'default',
]);
const longestInput = 2000;
const refusal = 'deny';

const isTextChoice = (schema: unknown): schema is { enum: string[] } =>
  isRecord(schema) && Array.isArray(schema.enum) && schema.enum.every((value) => typeof value === 'string');

/** Nothing for a field that a form cannot show. The whole schema is checked again when the answer comes. */
function simpleField(schema: JsonSchema): JsonSchema | undefined {
  const kept = Object.fromEntries(Object.entries(schema).filter(([keyword]) => keptKeywords.has(keyword)));
  if (isTextChoice(schema)) return { ...kept, type: 'string', enum: schema.enum };
  const { type, items, format } = schema;
  if (type === 'array' && isTextChoice(items)) return { ...kept, items: { type: 'string', enum: items.enum } };
  if (!simpleTypes.has(type as string)) return undefined;
  return { ...kept, ...(formats.has(format as string) && { format }) };
}

function propertiesOf({ properties }: JsonSchema): [string, JsonSchema][] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([key, field]) => [
    key,
    isRecord(field) ? field : {},
  ]);
}

function formFields(schema: JsonSchema, values: JsonObject = {}): Fields {
  const fields = propertiesOf(schema).map(([key, field]) => {
    const value = values[key] ?? field.default ?? undefined;
    const asJson = {
      type: 'string',
      description: `JSON that matches ${JSON.stringify(field)}`,
      default: JSON.stringify(value),
    };
    return [key, simpleField({ ...field, default: value }) ?? asJson];
  });
  return Object.fromEntries(fields) as Fields;
}

function fieldsOf(question: Question): Fields {
  switch (question.kind) {
    case 'ask':
      return { answer: { type: 'string', title: 'Answer' } };
    // A field, because some hosts accept an empty form without showing it.
    case 'confirm':
      return { answer: { type: 'boolean', title: 'Confirm' } };
    case 'authorize': {
      if (!question.scopes?.length) return { answer: { type: 'boolean', title: 'Allow' } };
      // The refusal comes first, for the hosts that fill in the first choice.
      const choices = approvalChoices(question).map(({ answer, label }) => ({
        const: answer || refusal,
        title: label,
      }));
      return { answer: { type: 'string', title: 'Answer', oneOf: [...choices.slice(-1), ...choices.slice(0, -1)] } };
    }
    case 'select': {
      const choices = question.options.map(({ value, label }) => ({ const: value, title: label ?? value }));
      return {
        answer: question.multiple ? { type: 'array', items: { anyOf: choices } } : { type: 'string', oneOf: choices },
      };
    }
    case 'form':
      return formFields(question.schema, question.values);
    case 'file':
      return {
        name: { type: 'string', title: 'File name', description: question.accept?.join(', ') },
        text: { type: 'string', title: "The file's text" },
      };
  }
}

function messageOf(question: Question): string {
  if (question.kind !== 'authorize') {
    return question.skill ? `The skill ${question.skill.name} asks: ${question.message}` : question.message;
  }
  const input = JSON.stringify(question.input);
  const cut = input.length > longestInput ? ` … and ${input.length - longestInput} more characters` : '';
  const permissions = question.permissions.map(({ summary }) => `- ${summary}`);
  const lines = [
    question.message,
    ...permissions,
    ...irreversibleReasons(question),
    // A diff is never cut, since it is what the person approves.
    ...protectedDiffs(question),
    `Arguments: ${input.slice(0, longestInput).toWellFormed()}${cut}`,
  ];
  return reveal(lines.join('\n'));
}

/** Turns a question into an elicitation form. `problem` says why the last answer was refused. */
export function toForm(
  question: Question,
  problem?: string,
): Pick<ElicitRequestFormParams, 'message' | 'requestedSchema'> {
  const properties = fieldsOf(question);
  const isRequired = (key: string): boolean =>
    question.kind !== 'form' || (Array.isArray(question.schema.required) && question.schema.required.includes(key));
  const schema = { type: 'object', properties, required: Object.keys(properties).filter(isRequired) };
  return {
    message: [problem, messageOf(question)].filter(Boolean).join('\n'),
    requestedSchema: JSON.parse(JSON.stringify(schema)) as ElicitRequestFormParams['requestedSchema'],
  };
}

/** Text that is not JSON stays text, for the schema to refuse by name. */
function fromJsonText(value: unknown): unknown {
  const parsed = typeof value === 'string' ? parseJson(value) : undefined;
  return parsed === undefined ? value : parsed;
}

/** The answer in an accepted form. */
export function toAnswer(question: Question, content: Record<string, unknown> = {}): Json {
  if (question.kind === 'file') {
    const { name, text } = content;
    return typeof name === 'string' && typeof text === 'string' ? { name, base64: toBase64(toBytes(text)) } : {};
  }
  if (question.kind === 'authorize' && content.answer === refusal) return false;
  if (question.kind !== 'form') return (content.answer ?? null) as Json;
  const given = propertiesOf(question.schema).filter(([key]) => content[key] !== undefined);
  return Object.fromEntries(
    given.map(([key, field]) => [key, simpleField(field) ? content[key] : fromJsonText(content[key])]),
  ) as JsonObject;
}

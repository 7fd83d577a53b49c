import { defineTool, SkillhelmError, type Question, type Tool } from '@skillhelm/core';

interface AskInput {
  question: string;
  kind?: 'ask' | 'confirm' | 'select' | 'form' | 'file';
  options?: string[];
}

function toQuestion({
  question: message,
  options = [],
  kind = options.length > 0 ? 'select' : 'ask',
}: AskInput): Question {
  if (kind !== 'select' && kind !== 'form') return { kind, message };
  const names = [...new Set(options)];
  if (names.length === 0) {
    throw new SkillhelmError('INVALID_ARGUMENTS', `A question of the kind "${kind}" needs "options".`, {
      remedy: 'List the choices, or the fields of the form.',
    });
  }
  if (kind === 'select') return { kind, message, options: names.map((value) => ({ value })) };
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  return { kind, message, schema: { type: 'object', properties, required: names } };
}

export function askUserTool(name: string): Tool {
  const tool = defineTool<AskInput>({
    name,
    description: 'Asks the user for something that you cannot find out yourself, and waits for the answer.',
    inputSchema: {
      type: 'object',
      properties: {
        question: { type: 'string' },
        kind: {
          type: 'string',
          enum: ['ask', 'confirm', 'select', 'form', 'file'],
          description: 'By default "ask", for free text.',
        },
        options: {
          type: 'array',
          items: { type: 'string' },
          description: 'The choices of "select", or the fields of "form".',
        },
      },
      required: ['question'],
    },
    effect: 'read',
    missingArguments: 'model',
    async execute(input, context) {
      const answer = await context.ask(toQuestion(input));
      return answer === null ? { declined: true } : { answer };
    },
  });
  return { ...tool, standsFor: 'AskUserQuestion' };
}

// Stands in when the server has no model. It takes the steps of `skillhelm demo`, and asks one question on the way.
import { demoModel } from '@skillhelm/cli/demo-model';
import type { JsonObject, Message, Model, ModelReply } from 'skillhelm/browser';

const demo = demoModel();
const question = {
  question: 'The figures are in. Which kind of chart should the report have?',
  options: ['bar', 'line'],
};

function isOfQuestion(message: Message): boolean {
  if (message.role === 'assistant') return message.toolCalls[0]?.name === 'ask_user';
  return message.role === 'tool' && message.name === 'ask_user';
}

function countWords(text: string, messages: readonly Message[]): ModelReply {
  const [asked, ...results] = messages.filter((message) => message.role === 'tool');
  const input = { question: 'Does a word with a hyphen count as one?', kind: 'confirm' };
  if (!asked) return { toolCalls: [{ name: 'ask_user', input }] };

  const result = results.find((each) => !each.text.includes('TOOL_INTERRUPTED'));
  const { answer: joinHyphens = false } = JSON.parse(asked.text) as { answer?: boolean };
  if (!result) return { toolCalls: [{ name: 'word-count__count', input: { text, joinHyphens } }] };
  if (result.failed) return { text: 'The script did not run, so I have no count.' };
  return { text: `That is ${(JSON.parse(result.text) as { result: { words: number } }).result.words} words.` };
}

export const scriptedModel: Model = {
  id: demo.id,
  async reply(request) {
    const toCount = request.messages.map(({ text }) => /^\/word-count (.*)/.exec(text)?.[1]).find(Boolean);
    if (toCount) return countWords(toCount, request.messages);

    const messages = request.messages.filter((message) => !isOfQuestion(message));
    const reply = await demo.reply({ ...request, messages });
    const [call] = reply.toolCalls ?? [];
    if (call?.name !== 'svg-chart__draw') return reply;

    const asked = request.messages.findLast(isOfQuestion);
    if (!asked) return { toolCalls: [{ name: 'ask_user', input: question }] };
    const { answer: kind = 'bar' } = JSON.parse(asked.text) as { answer?: string };
    return { ...reply, toolCalls: [{ ...call, input: { ...(call.input as JsonObject), kind } }] };
  },
};

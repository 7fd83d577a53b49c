import type { ModelReply, ModelRequest } from 'skillhelm/node';

const usage = { inputTokens: 1200, outputTokens: 50 };

/** Lets the example run without a key. It runs the first command of a skill that the user has just picked. */
export async function standInModel({ messages }: ModelRequest): Promise<ModelReply> {
  const last = messages.at(-1);
  if (last?.role === 'tool') {
    const text = last.failed
      ? 'That did not work.'
      : `Done: \`${(JSON.parse(last.text) as { stdout: string }).stdout.trim()}\``;
    return { text, usage };
  }
  const picked = /^\/(\S+)/m.exec(last?.text ?? '')?.[1];
  const instructions = messages.findLast(({ text }) => text.includes(`name="${picked}"`) && text.includes('```sh'));
  const command = /```sh\n(.*?)```/s.exec(instructions?.text ?? '')?.[1];
  if (command) return { toolCalls: [{ name: 'shell', input: { command } }], usage };
  return { text: 'I only stand in for a model. Pick a skill, and I will run it.', usage };
}

type Reply = string | readonly (readonly [name: string, input: object])[];

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

/** The options of the AI SDK's `MockLanguageModelV4` that make it give these replies: a text, or tool calls. */
export function mockReplies(...replies: Reply[]): { doGenerate: () => Promise<never>; doStream: () => Promise<never> } {
  let calls = 0;
  function next(): { content: { type: string; text?: string }[]; finishReason: object } {
    const reply = replies.shift() ?? 'Done.';
    if (typeof reply === 'string')
      return { content: [{ type: 'text', text: reply }], finishReason: { unified: 'stop' } };
    const content = reply.map(([toolName, input]) => ({
      type: 'tool-call',
      toolCallId: `call_${++calls}`,
      toolName,
      input: JSON.stringify(input),
    }));
    return { content, finishReason: { unified: 'tool-calls' } };
  }
  return {
    doGenerate: async () => ({ ...next(), usage, warnings: [] }) as never,
    async doStream() {
      const { content, finishReason } = next();
      const parts = content.flatMap((part): object[] =>
        part.type === 'text'
          ? ['start', 'delta', 'end'].map((stage) => ({
              type: `text-${stage}`,
              id: 't',
              ...(stage === 'delta' && { delta: part.text }),
            }))
          : [part],
      );
      const stream = new ReadableStream({
        start(controller) {
          for (const part of [...parts, { type: 'finish', finishReason, usage }]) controller.enqueue(part);
          controller.close();
        },
      });
      return { stream } as never;
    },
  };
}

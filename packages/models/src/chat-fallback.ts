import { isSkillhelmError, type Model } from '@skillhelm/core';

const noSuchApi = [404, 405, 501];
// A server with a part of the API refuses the rest as a bad request.
const halfAnApi = [400, 415, 422];

/** Uses the Responses API, unless the server refuses it before its first answer and does take Chat Completions. */
export function withChatFallback(responses: Required<Model>, chat: Required<Model>): Required<Model> {
  const warning = `${chat.id}: the server refused the Responses API, so Chat Completions is used. A reasoning model may do worse there.`;
  let chosen: Model | undefined;
  return {
    ...responses,
    async reply(request) {
      if (chosen) return chosen.reply(request);
      try {
        const reply = await responses.reply(request);
        chosen = responses;
        return reply;
      } catch (error) {
        const status = isSkillhelmError(error) ? Number(error.details?.status) : NaN;
        const isPartial = halfAnApi.includes(status) && isSkillhelmError(error) && error.code === 'MODEL_FAILED';
        // Some servers answer at any path. These are the SDK's words for that.
        const isChat = isSkillhelmError(error) && error.message.includes('Chat Completions stream');
        if (!noSuchApi.includes(status) && !isPartial && !isChat) throw error;
        const reply = await chat.reply(request).catch((second: unknown) => {
          request.signal.throwIfAborted();
          const mayPass = isSkillhelmError(second) && second.details?.retryable === true;
          throw isPartial && !mayPass ? error : second;
        });
        chosen = chat;
        request.onWarning?.(warning);
        return reply;
      }
    },
  };
}

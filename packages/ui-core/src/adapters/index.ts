// The chat protocols. Each is loaded by its first use.
import type { RuntimeLike } from '../client/port.ts';
import { defaultMaxBodyBytes, guardedHandler, type Caller, type GuardOptions } from '../http/guard.ts';
import type { ChatMessage } from './ai-sdk/messages.ts';

interface Protocol {
  respond(request: Request, caller: Caller, maxBodyBytes: number): Promise<Response>;
}

function chatHandler(
  runtime: RuntimeLike,
  options: GuardOptions,
  load: () => Promise<Protocol>,
): (request: Request) => Promise<Response> {
  return guardedHandler(runtime, options, (request) => ({
    access: { action: 'chat' },
    respond: async (_client, caller) =>
      (await load()).respond(request, caller, options.maxBodyBytes ?? defaultMaxBodyBytes),
  }));
}

/** The routes behind the AI SDK's `useChat`: its `POST`, and `GET` of `ID/stream` and `ID/messages` below that. */
export function createAiSdkHandler(
  runtime: RuntimeLike,
  options: GuardOptions,
): (request: Request) => Promise<Response> {
  return chatHandler(runtime, options, () => import('./ai-sdk/respond.ts'));
}

/** The endpoint for an AG-UI client, such as `HttpAgent`. */
export function createAgUiHandler(
  runtime: RuntimeLike,
  options: GuardOptions,
): (request: Request) => Promise<Response> {
  return chatHandler(runtime, options, () => import('./ag-ui/respond.ts'));
}

/**
 * The `messages` for `useChat`: those of a run, or of the run that an owner's chat is in now. A new chat has none.
 * It checks no access.
 */
export async function toUIMessages(
  runtime: RuntimeLike,
  of: string | { chatId: string; owner?: string },
): Promise<ChatMessage[]> {
  return (await import('./ai-sdk/messages.ts')).readMessages(runtime, of);
}

// What the handler accepts from the network, checked before the runtime sees it.
import { fromBase64, SkillhelmError, type JsonSchema } from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import type { RunAction, RunClient, UserMessage } from '../client/port.ts';
import { formatBytes } from '../format.ts';

export type WireMessage = Omit<UserMessage, 'files'> & {
  files?: { name: string; mimeType?: string; base64: string }[];
};

const text = { type: 'string' };
export const object = (properties: JsonSchema, required: string[] = []): JsonSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

const file = object({ name: text, mimeType: text, base64: text }, ['name', 'base64']);
const reconciliation = object({ outcome: { enum: ['done', 'not-done', 'retry'] }, result: {} }, ['outcome']);
const message = { text, files: { type: 'array', items: file }, outputSchema: { type: 'object' } };
const startBody = object({ ...message, idempotencyKey: { type: 'string', minLength: 1, maxLength: 255 } }, ['text']);
const bodies: Record<RunAction['type'], JsonSchema> = {
  send: object({ ...message, unlessSentAfter: { type: 'integer', minimum: 0 } }, ['text']),
  answer: object({ questionId: text, answer: {} }, ['questionId', 'answer']),
  resume: object({}),
  reconcile: object({ operationId: text, reconciliation }, ['operationId', 'reconciliation']),
  cancel: object({ reason: text }),
};

export function isActionType(name: string): name is RunAction['type'] {
  return Object.hasOwn(bodies, name);
}

export function invalidRequest(problem: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUEST', `The request cannot be used: ${problem}.`, {
    remedy: 'Send what httpClient sends; docs/ui.md lists the routes.',
  });
}

export function readCount(value: string | null, name: string): number | undefined {
  if (value === null) return undefined;
  if (!/^\d{1,15}$/.test(value)) throw invalidRequest(`${name} is not a whole number`);
  return Number(value);
}

/** The last run of the previous page, as `STARTED_AT.RUN_ID`. */
export function readPosition(value: string | null): { runId: string; startedAt: number } | undefined {
  if (value === null) return undefined;
  const [, startedAt, runId] = /^(\d{1,15})\.([\w.-]{1,128})$/.exec(value) ?? [];
  if (runId === undefined) throw invalidRequest('after is not STARTED_AT.RUN_ID');
  return { runId, startedAt: Number(startedAt) };
}

export function readSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw invalidRequest('its path is not percent-encoded');
  }
}

export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  // Another site's form cannot send this type without the browser asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw invalidRequest('its content-type is not application/json');
  }
  const refuseIfOver = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    throw new SkillhelmError(
      'REQUEST_TOO_LARGE',
      `This server takes at most ${formatBytes(maxBytes * 0.75)} of files in one message (maxBodyBytes).`,
      {
        remedy: 'Send smaller files, or send them in several messages.',
        details: { maxBodyBytes: maxBytes },
      },
    );
  };
  refuseIfOver(Number(request.headers.get('content-length')));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    refuseIfOver((size += chunk.length));
    chunks.push(chunk);
  }
  try {
    return JSON.parse(await new Blob(chunks).text());
  } catch {
    throw invalidRequest('its body is not JSON');
  }
}

export function checked(schema: JsonSchema, body: unknown): object {
  const problems = checkSchema(schema, body);
  if (problems.length > 0) throw invalidRequest(describeProblems(problems));
  return body as object;
}

function toMessage(body: unknown, schema = bodies.send): UserMessage {
  const { files, ...others } = checked(schema, body) as WireMessage;
  try {
    return { ...others, files: files?.map(({ base64, ...about }) => ({ ...about, content: fromBase64(base64) })) };
  } catch {
    throw invalidRequest('a file is not base64');
  }
}

export function toStart(body: unknown): Parameters<RunClient['start']> {
  const { idempotencyKey, ...first } = toMessage(body, startBody) as UserMessage & { idempotencyKey?: string };
  return [first, { idempotencyKey }];
}

export function toAction(type: RunAction['type'], body: unknown): RunAction {
  return { ...(type === 'send' ? toMessage(body) : checked(bodies[type], body)), type } as RunAction;
}

// Loopback servers that refuse what the real providers refuse.
import { events, modelServer, refuses, type ModelServer, type ModelServerRequest } from './model-server.ts';
import {
  checkAnthropic,
  checkChat,
  checkGemini,
  checkOpenRouter,
  checkResponses,
  mediaIn,
  prefixesOf,
  type SentMedia,
} from './provider-rules.ts';
import {
  anthropicStream,
  chatStream,
  geminiStream,
  responsesStream,
  type ReplyPart,
  type Tokens,
} from './provider-wire.ts';

interface Protocol {
  model: string;
  keyVariable: string;
  path: RegExp;
  megabytes: number;
  check(body: ModelServerRequest['body']): string | undefined;
  stream(parts: ReplyPart[], tokens: Tokens, id: string): object[];
}

const protocols = {
  anthropic: {
    model: 'anthropic/claude-sonnet-5-5',
    keyVariable: 'ANTHROPIC_API_KEY',
    path: /\/messages$|:streamRawPredict$/,
    megabytes: 32,
    check: checkAnthropic,
    stream: anthropicStream,
  },
  responses: {
    model: 'openai/gpt-5.5',
    keyVariable: 'OPENAI_API_KEY',
    path: /\/responses\b/,
    megabytes: 50,
    check: checkResponses,
    stream: responsesStream,
  },
  chat: {
    model: 'openai-compatible/test',
    keyVariable: 'OPENAI_COMPATIBLE_API_KEY',
    path: /\/chat\/completions$/,
    megabytes: 50,
    check: checkChat,
    stream: (parts, tokens) => chatStream(parts, tokens),
  },
  gemini: {
    model: 'google/gemini-3.5-flash',
    keyVariable: 'GEMINI_API_KEY',
    path: /:streamGenerateContent/,
    megabytes: 20,
    check: checkGemini,
    stream: geminiStream,
  },
  openrouter: {
    model: 'openrouter/anthropic/claude-sonnet-5.5',
    keyVariable: 'OPENROUTER_API_KEY',
    path: /\/chat\/completions$/,
    megabytes: 32,
    check: checkOpenRouter,
    stream: (parts, tokens) => chatStream(parts, tokens, true),
  },
} satisfies Record<string, Protocol>;

export type ProtocolName = keyof typeof protocols;
export const protocolNames = Object.keys(protocols) as ProtocolName[];

export interface AcceptedRequest extends ModelServerRequest {
  /** The body as JSON. */
  text: string;
  media: SentMedia[];
}

export interface ScriptedReply {
  text?: string;
  calls?: { name: string; input: object }[];
  /** Makes the server refuse with status 400. */
  refusal?: string;
}

export interface StrictServer extends ModelServer {
  /** `PROVIDER/ID` for `openModel` or `createRuntime`, with `url` as the base URL. */
  model: string;
  /** The key's variable. */
  env: Record<string, string>;
  accepted: AcceptedRequest[];
  /** Why each of the other requests was refused. */
  refusals: string[];
}

/** Each reply has signed thinking before its text and before each call. `step` counts accepted requests from 0. */
export async function strictServer(
  name: ProtocolName,
  script: (request: AcceptedRequest, step: number) => ScriptedReply,
): Promise<StrictServer> {
  const protocol: Protocol = protocols[name];
  const accepted: AcceptedRequest[] = [];
  const refusals: string[] = [];

  function partsOf({ text, calls = [] }: ScriptedReply, { body }: AcceptedRequest, step: number): ReplyPart[] {
    const prefix = body.messages ? prefixesOf(body).at(-1) : `signed${step}`;
    const said: ReplyPart[] = [
      ...(text ? [{ text: [text] }] : []),
      ...calls.map(({ name: call, input }, index) => ({ call, input, id: `c${step}_${index}`, signature: prefix })),
    ];
    return said.flatMap((part, index) => [
      { thinking: `Thought ${index}.`, signature: `${prefix}.${index * 2}` },
      part,
    ]);
  }

  const server = await modelServer((response, sent) => {
    function refuse(status: number, reason: string): void {
      refusals.push(reason);
      refuses(status, reason)(response, sent);
    }
    const request = { ...sent, text: JSON.stringify(sent.body), media: mediaIn(sent.body) };
    if (!protocol.path.test(sent.path)) return refuse(404, `Nothing is at ${sent.path}.`);
    if (request.text.length > protocol.megabytes * 1e6) return refuse(413, 'Request exceeds the maximum size.');
    const step = accepted.length;
    const fault = protocol.check(sent.body);
    const reply = fault === undefined ? script(request, step) : { refusal: fault };
    if (reply.refusal !== undefined) return refuse(400, reply.refusal);
    accepted.push(request);
    const tokens = { input: 1000, cached: step > 0 ? 800 : 0, output: 100 };
    events(protocol.stream(partsOf(reply, request, step), tokens, `r${step}`))(response, sent);
  });
  const { model, keyVariable } = protocol;
  const flags = ['--model', model, '--base-url', server.url];
  return { ...server, flags, model, env: { [keyVariable]: 'test' }, accepted, refusals };
}

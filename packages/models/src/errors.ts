import { clip, isRecord, isSkillhelmError, oneLine, SkillhelmError } from '@skillhelm/core';

const remedies = {
  MODEL_AUTH: 'Check the key, and that it may use this model.',
  MODEL_CONTEXT_FULL: 'Lower limits.contextTokens, or give the model a larger context.',
  MODEL_FAILED: 'Check the model and its settings.',
  MODEL_KEY_MISSING: 'Give the provider a key.',
  MODEL_MALFORMED_CALL: 'Ask for a smaller step or use another model, then resume the run.',
  MODEL_NOT_FOUND: "Check the model's id, and the base URL, which mostly ends in /v1.",
  MODEL_QUOTA: "Check the account's plan and billing.",
  MODEL_RATE_LIMITED: 'Wait, then resume the run.',
  MODEL_REFUSED: 'Reword the request, or use another model.',
  MODEL_STALLED: 'Check the server, or raise limits.modelSilenceSeconds for a slow one, then resume the run.',
  MODEL_STREAM_CUT: 'Check the server and the connection, then resume the run.',
  MODEL_UNAVAILABLE: 'Wait, then resume the run.',
  MODEL_UNREACHABLE: 'Check the base URL, and that the server is running.',
};

interface ErrorOptions {
  remedy?: string;
  retryable?: boolean;
  retryAfterMs?: number;
  status?: number;
}

/** Makes a model error. It has no cause, because a provider's error holds the request and the response, and so perhaps a key. */
export function modelError(code: keyof typeof remedies, message: string, options: ErrorOptions = {}): SkillhelmError {
  const { remedy = remedies[code], retryable = false, retryAfterMs, status } = options;
  return new SkillhelmError(code, message, {
    remedy,
    details: { retryable, ...(retryAfterMs !== undefined && { retryAfterMs }), ...(status && { status }) },
  });
}

export interface FailureContext {
  model: string;
  /** Whether this model has answered before, so that a lost connection is likely to come back. */
  hasAnswered: boolean;
  /** Whether this request got as far as a stream. */
  streaming: boolean;
  apiKey?: string;
  keyVariable?: string;
}

/** What the AI SDK's errors, and the error objects inside a stream, may have. */
interface Failure {
  name?: string;
  message?: string;
  code?: unknown;
  type?: unknown;
  statusCode?: number;
  url?: string;
  isRetryable?: boolean;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
  data?: unknown;
  cause?: unknown;
  error?: unknown;
}

// Waiting longer than this would look like a hang. The run fails instead, and can be resumed.
const longestWaitMs = 60_000;
const longestQuote = 300;
const keyShapes = /\b(?:(?:sk|gsk|xai|hf)[-_][\w*.-]{8,}|AIza[\w-]{20,}|(?<=Bearer )[\w.~+/=-]{8,})/g;
const contextFull =
  /context[ _](length|window|size)|(prompt|input) is too long|maximum number of tokens|too many tokens/i;
const wrongKey = /api[ _-]?key.{0,20}(not valid|invalid|expired)|invalid.{0,3}api[ _-]?key|authentication_error/i;

function causesOf(error: unknown): Failure[] {
  const chain: Failure[] = [];
  for (let link = error; isRecord(link) && chain.length < 8; link = link.cause ?? link.error) chain.push(link);
  return chain.length > 0 ? chain : [{ message: String(error) }];
}

export function hideKeys(text: string, apiKey: string | undefined): string {
  // Local servers take any key, so people set "x" or "none", which must stay in ordinary words.
  const isSecret = apiKey !== undefined && apiKey.length >= 8;
  return (isSecret ? text.replaceAll(apiKey, '[key]') : text).replaceAll(keyShapes, '[key]');
}

function quote(text: string, apiKey: string | undefined): string {
  return clip(oneLine(hideKeys(text, apiKey)), longestQuote).replace(/\.$/, '') || 'no reason given';
}

function retryAfterMsOf({ responseHeaders: headers = {}, responseBody, data }: Failure = {}): number | undefined {
  // Google has it in the body, as a RetryInfo.
  const delay = /"retryDelay"\s*:\s*"([\d.]+)s"/.exec(responseBody ?? JSON.stringify(data) ?? '')?.[1];
  const after = headers['retry-after'] ?? '';
  const waits = [Number(headers['retry-after-ms']), Number(after || NaN) * 1000, Date.parse(after) - Date.now()];
  const wait = [...waits, Number(delay) * 1000].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function describeAnswer(chain: Failure[], said: string, context: FailureContext): SkillhelmError {
  const { model, keyVariable } = context;
  const status = chain.find(({ statusCode }) => statusCode !== undefined && statusCode >= 400)?.statusCode;
  const clues = JSON.stringify(
    chain.map(({ message, code, type, responseBody }) => [message, code, type, responseBody]),
  );
  const reason = `${status ? ` (HTTP ${status})` : ''}: ${said}.`;
  const retryAfterMs = retryAfterMsOf(chain[0]);
  const retryable = (retryAfterMs ?? 0) <= longestWaitMs;
  const remedy = retryable ? undefined : `Wait ${Math.ceil((retryAfterMs ?? 0) / 1000)} seconds, then resume the run.`;
  const later = { status, retryable, retryAfterMs, remedy };

  if (status === 401 || status === 403 || wrongKey.test(clues)) {
    const setKey = keyVariable && `Set ${keyVariable} to a key that may use this model.`;
    return modelError('MODEL_AUTH', `${model} refused the key${reason}`, { status, remedy: setKey });
  }
  if (status === 402 || /insufficient_quota|credit balance/i.test(clues)) {
    return modelError('MODEL_QUOTA', `The quota for ${model} is used up${reason}`, { status });
  }
  if (status === 429 || /rate_limit/.test(clues)) {
    return modelError('MODEL_RATE_LIMITED', `${model} is over its rate limit${reason}`, later);
  }
  if (status === 413 || contextFull.test(clues)) {
    return modelError('MODEL_CONTEXT_FULL', `The request is too large for ${model}${reason}`, { status });
  }
  if (status === 404) return modelError('MODEL_NOT_FOUND', `${model} was not found${reason}`, { status });
  if (status ? status >= 500 || status === 408 : /overloaded|server_error|api_error/i.test(clues)) {
    return modelError('MODEL_UNAVAILABLE', `The server of ${model} failed${reason}`, later);
  }
  if (context.streaming && !status) {
    return modelError('MODEL_STREAM_CUT', `The reply of ${model} broke off${reason}`, { retryable: true });
  }
  return modelError('MODEL_FAILED', `${model} failed${reason}`, { status, retryable: chain[0]?.isRetryable });
}

/** A coded error, free of keys, for whatever a provider threw or put in its stream. */
export function describeFailure(error: unknown, context: FailureContext): SkillhelmError {
  if (isSkillhelmError(error)) return error;
  const chain = causesOf(error);
  const [failure = {}] = chain;
  const messages = chain.flatMap(({ message }) => (typeof message === 'string' && message ? message : []));
  if (failure.name === 'AI_LoadAPIKeyError')
    return modelError('MODEL_KEY_MISSING', `${quote(messages[0] ?? '', undefined)}.`);
  if (/could not load the default credentials/i.test(messages[0] ?? '')) {
    const remedy = 'Run "gcloud auth application-default login", or set GOOGLE_VERTEX_API_KEY.';
    return modelError('MODEL_KEY_MISSING', `${context.model} needs credentials.`, { remedy });
  }
  if (failure.name === 'AI_LoadSettingError') {
    const variable = /(\w+) environment variable/.exec(messages[0] ?? '')?.[1];
    if (variable)
      return modelError('MODEL_FAILED', `${context.model} needs ${variable}.`, {
        remedy: `Set it, then resume the run.`,
      });
  }

  if (chain.some(({ code }) => code === 'UND_ERR_HEADERS_TIMEOUT' || code === 'UND_ERR_BODY_TIMEOUT')) {
    const message = `${context.model} sent nothing for 300 seconds, which is as long as Node's fetch waits.`;
    return modelError('MODEL_STALLED', message, { remedy: 'Check the server, then resume the run.' });
  }

  const noAnswer = !context.streaming && failure.statusCode === undefined;
  if (
    noAnswer &&
    (failure.url !== undefined || /fetch failed|failed to fetch|networkerror|load failed/i.test(messages[0] ?? ''))
  ) {
    // The origin alone, since a URL's other parts may hold a key.
    const place = failure.url && URL.canParse(failure.url) ? ` at ${new URL(failure.url).origin}` : '';
    const wasReset = chain.some(({ code }) => code === 'ECONNRESET' || code === 'UND_ERR_SOCKET');
    const message = `${context.model} cannot be reached${place}: ${quote(messages.at(-1) ?? '', context.apiKey)}.`;
    return modelError('MODEL_UNREACHABLE', message, { retryable: context.hasAnswered || wasReset });
  }
  const lostConnection = context.streaming && failure.statusCode === 200;
  // An error in a shape that the SDK does not know has only the status text as its message.
  const isVague = /^(Bad Request|Unprocessable \w+|Internal Server Error|)$/.test(messages[0] ?? '');
  const said = (isVague && failure.responseBody) || messages.at(lostConnection ? -1 : 0);
  return describeAnswer(chain, quote(said ?? '', context.apiKey), context);
}

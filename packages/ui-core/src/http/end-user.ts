// An error's own words are for whoever runs the server: they name flags, options, paths and providers.
import type { ErrorInfo } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import type { AgentEvent, RuntimeLike } from '../client/port.ts';

const later = 'Try again in a moment.';
const reload = 'Reload the conversation.';
const newChat = 'Start a new conversation.';
const support = 'Try again. If it keeps happening, contact support.';

/** The first match holds. Without a message of its own, an error keeps the one that it has, which is about the user's input. */
const wordings: [code: RegExp, remedy: string, message?: string][] = [
  [
    /^(ACCESS_DENIED|RUN_OWNED|TENANT_NOT_FOUND|INVALID_TENANT)$/,
    'Sign in as someone who may do this.',
    'This request is not allowed.',
  ],
  [/^(RUN_NOT_FOUND|INVALID_RUN_ID|INVALID_KEY)$/, newChat, 'This conversation does not exist.'],
  [/^(ARTIFACT_NOT_FOUND|FILE_NOT_FOUND|FILE_HOLDS_SECRET|PATH_OUTSIDE)$/, reload, 'This file is not available.'],
  [/^NOTHING_TO_UNDO$/, reload, 'There is nothing to take back.'],
  [/^(CHECKPOINT_MISSING|NOT_SUPPORTED)$/, newChat, 'This conversation cannot be taken back to that point.'],
  [/^RUN_BUSY$/, 'Wait until it has finished, or stop it.', 'The assistant is still working.'],
  [
    /^(\w+_NOT_OPEN|\w+_CONFLICT|OPERATION_NOT_FOUND|RUN_EXISTS|RUN_IS_CHILD)$/,
    reload,
    'This conversation cannot take that now.',
  ],
  [/^BUDGET_EXCEEDED$/, newChat, 'This conversation has used up its budget.'],
  [/^MODEL_CONTEXT_FULL$/, newChat, 'This conversation is too long.'],
  [/^MODEL_REFUSED$/, 'Ask in another way.', 'The assistant declined to answer.'],
  [
    /^MODEL_(RATE_LIMITED|UNAVAILABLE|UNREACHABLE|STALLED|STREAM_CUT)$/,
    later,
    'The assistant is not available right now.',
  ],
  [/^REQUEST_TOO_LARGE$/, 'Send fewer or smaller files.', 'The message is too large.'],
  [/^LIMIT_EXCEEDED$/, 'Try a smaller task, or smaller files.', 'This is more than the assistant can do at once.'],
  [
    /^SKILL_(NOT_FOUND|NOT_INVOCABLE|QUARANTINED)$|^APPROVAL_REQUIRED$/,
    'Choose another.',
    'This skill is not available.',
  ],
  [/^ATTACHMENT_UNAVAILABLE$/, 'Attach the file itself.'],
  [/^(INVALID_REQUEST|ROUTE_NOT_FOUND)$/, 'Reload the page, and try again.'],
  [/^(INVALID_ANSWER|INVALID_CONTENT|INPUT_REFUSED|OUTPUT_REFUSED)$/, 'Change it, and try again.'],
];

/** Whether the error is one that an end user causes or can act on. */
export const concernsEndUser = ({ code }: ErrorInfo): boolean => wordings.some(([pattern]) => pattern.test(code));

/** An error as an end user may see it. The code stays, so that a page can have its own words for it. */
export function errorForEndUser({ code, message, details }: ErrorInfo): ErrorInfo {
  const [, remedy, replacement] = wordings.find(([pattern]) => pattern.test(code)) ?? [
    code,
    support,
    'Something went wrong.',
  ];
  return { code, message: replacement ?? message, remedy, ...(replacement === undefined && details && { details }) };
}

/** What a tool says of its failure is shown. Its remedy is for the model or the operator. */
const withoutRemedy = ({ remedy: _remedy, ...error }: ErrorInfo): ErrorInfo => error;

function eventForEndUser<Event extends AgentEvent>(event: Event): Event {
  if (event.type === 'run.failed' || event.type === 'model.retrying')
    return { ...event, error: errorForEndUser(event.error) };
  if (event.type === 'tool.unknown') return { ...event, error: withoutRemedy(event.error) };
  if (event.type !== 'tool.finished' || event.result.status === 'ok') return event;
  return { ...event, result: { ...event.result, error: withoutRemedy(event.result.error) } };
}

/** `target` with some members replaced. Its methods keep their `this`, so it may be an instance of a class. */
function overriding<Target extends object>(target: Target, members: Partial<Target>): Target {
  return new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(Object.hasOwn(members, name) ? members : target, name);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}

const views = new WeakMap<RuntimeLike, RuntimeLike>();

/** The same runtime, with its runs and events as an end user may see them. The journal keeps the full errors. */
export function viewForEndUser(runtime: RuntimeLike): RuntimeLike {
  const { journal } = runtime;
  const view =
    views.get(runtime) ??
    overriding(runtime, {
      // A warning is about the model's settings.
      listen: (listener) =>
        runtime.listen((event) => (event.type === 'model.warning' ? undefined : listener(eventForEndUser(event)))),
      journal: overriding(journal, {
        events: async (runId, range) => (await journal.events(runId, range)).map(eventForEndUser<RunEvent>),
        async read(runId) {
          const run = await journal.read(runId);
          return run.error ? { ...run, error: errorForEndUser(run.error) } : run;
        },
      }),
    });
  views.set(runtime, view);
  return view;
}

import type { ElicitResult, Tool as McpTool } from '@modelcontextprotocol/client';
import { isSkillhelmError, SkillhelmError, toErrorInfo, type ErrorInfo, type ToolContext } from '@skillhelm/core';
import type { Link, LinkEvents, StartCommand } from './link.ts';
import type { EndpointConfig, EndpointStatus } from './types.ts';

/** One server, across its connections. */
export interface Endpoint {
  readonly name: string;
  readonly config: EndpointConfig;
  /** The calls under way, to which the server's questions go. */
  readonly calls: Set<Pick<ToolContext, 'ask'>>;
  /** As last listed. They stay through an outage, so that it does not change the prompt. */
  tools(): readonly McpTool[];
  /** What the server last said of how to use it. */
  instructions(): string | undefined;
  status(): EndpointStatus;
  /** The connection, made if there is none. Throws `ENDPOINT_UNREACHABLE`, or `SIGN_IN_REQUIRED`. */
  connect(): Promise<Link>;
  /** The connection if there is one. Otherwise it is tried again in the background, when that is due. */
  current(): Link | undefined;
  /** Gives up a connection that has proved dead. */
  drop(link: Link): void;
  /** Calls `listener` when the server's skills may have changed, until the returned function is called. */
  watchSkills(listener: () => void): () => void;
  close(): Promise<void>;
}

const longestPauseMs = 60_000;

function reasonOf(error: unknown): string {
  const { message } = toErrorInfo(error);
  const cause = error instanceof Error && error.cause instanceof Error ? reasonOf(error.cause) : '';
  return message.includes(cause) ? message : `${message} (${cause})`;
}

function unreachable(name: string, cause: unknown): SkillhelmError {
  if (isSkillhelmError(cause) && cause.code.startsWith('SIGN_IN_')) return cause;
  return new SkillhelmError('ENDPOINT_UNREACHABLE', `The MCP server ${name} cannot be reached: ${reasonOf(cause)}`, {
    remedy: 'Check its command or address and its credentials: "skillhelm doctor --mcp" tries each server.',
    cause,
  });
}

/** MCP does not say which call a question belongs to, so with several under way it is not guessed. */
async function askFor(
  name: string,
  calls: Set<Pick<ToolContext, 'ask'>>,
  form: Parameters<LinkEvents['onForm']>[0],
): Promise<ElicitResult> {
  const [context] = calls;
  if (!context || calls.size > 1) return { action: 'cancel' };
  const message = `The MCP server ${name} asks: ${form.message}`;
  const answer = await context.ask({ kind: 'form', message, schema: form.requestedSchema });
  return answer === null ? { action: 'decline' } : { action: 'accept', content: answer as ElicitResult['content'] };
}

export function createEndpoint(name: string, config: EndpointConfig, startCommand?: StartCommand): Endpoint {
  const calls = new Set<Pick<ToolContext, 'ask'>>();
  const watchers = new Set<() => void>();
  let link: Link | undefined;
  let deaf: Link | undefined;
  let connecting: Promise<Link> | undefined;
  let tools: readonly McpTool[] = [];
  let instructions: string | undefined;
  let listing: Promise<unknown> = Promise.resolve();
  let error: ErrorInfo | undefined;
  let failures = 0;
  let nextTryAt = 0;
  let closed = false;

  const skillsChanged = (): void => watchers.forEach((watcher) => watcher());

  function drop(lost: Link | undefined): void {
    if (!lost || lost !== link) return;
    link = undefined;
    // It is past use, so a failure to close it changes nothing.
    lost.close().catch(() => {});
    if ('port' in config) end();
  }

  function end(): void {
    closed = true;
    tools = [];
    instructions = undefined;
    skillsChanged();
  }

  /** In turn, so that an older list never replaces a newer one. */
  function listTools(from: Link): Promise<void> {
    const listed = listing.then(async () => {
      const found = await from.listTools();
      if (!closed) tools = found;
    });
    listing = listed.catch(() => {});
    return listed;
  }

  async function open(): Promise<Link> {
    let opened: Link | undefined;
    const events: LinkEvents = {
      onClose: () => drop(opened),
      onDeaf() {
        deaf = opened;
        if (calls.size === 0) drop(deaf);
      },
      onForm: (form) => askFor(name, calls, form),
      onChange(list) {
        if (list === 'skills') skillsChanged();
        // The last list stays if the new one cannot be had.
        else if (opened) listTools(opened).catch(() => {});
      },
    };
    try {
      opened = await (await import('./link.ts')).openLink(config, events, startCommand);
      await listTools(opened);
      if (closed) throw new Error('it was removed');
    } catch (cause) {
      await opened?.close();
      const failure = unreachable(name, cause);
      error = toErrorInfo(failure);
      nextTryAt = Date.now() + Math.min(longestPauseMs, 500 * 2 ** failures++);
      if ('port' in config) end();
      throw failure;
    }
    [link, instructions, error, failures] = [opened, opened.instructions, undefined, 0];
    skillsChanged();
    return opened;
  }

  async function connect(): Promise<Link> {
    if (closed) throw unreachable(name, new Error('it has closed'));
    return link ?? (connecting ??= open().finally(() => (connecting = undefined)));
  }

  return {
    name,
    config,
    calls,
    connect,
    drop,
    tools: () => tools,
    instructions: () => instructions,
    status() {
      const state = link ? 'connected' : 'unreachable';
      return { name, state: closed ? 'closed' : state, tools: tools.map((tool) => tool.name), ...(error && { error }) };
    },
    current() {
      if (calls.size === 0) drop(deaf);
      // `status` keeps the failure.
      if (!link && !closed && Date.now() >= nextTryAt) connect().catch(() => {});
      return link;
    },
    watchSkills(listener) {
      watchers.add(listener);
      return () => void watchers.delete(listener);
    },
    async close() {
      const last = link;
      link = undefined;
      end();
      await Promise.allSettled([last?.close(), connecting]);
    },
  };
}

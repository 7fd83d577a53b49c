import type { Toolset, ToolsetOptions } from '@skillhelm/core';
import type { CallPath } from './call-path.ts';

/** The toolsets of one connection: its own, and those that its client names. */
export interface Connection {
  /** Nothing until the first call. */
  readonly own: Promise<Toolset> | undefined;
  use<Result>(work: (toolset: Toolset) => Promise<Result>): Promise<Result>;
  named(runId: string, owner?: string): Promise<Toolset>;
  close(): Promise<void>;
}

export interface Toolsets {
  connect(): Connection;
  close(): Promise<void>;
}

// A client of stateless HTTP never says that it is done, so the toolset that has been idle longest is closed.
const mostOpen = 256;

export function createToolsets(path: CallPath, start: Pick<ToolsetOptions, 'context' | 'settings'>): Toolsets {
  const recent = new Map<string, Toolset>();

  // A question goes to the client as elicitation, and never to the runtime's prompter.
  const open = (id?: string, owner?: string): Promise<Toolset> =>
    path.openToolset(id, { ...start, owner, prompter: null, served: true });

  function touch(toolset: Toolset): Toolset {
    recent.delete(toolset.id);
    recent.set(toolset.id, toolset);
    if (recent.size > mostOpen) void close(recent.values().next().value);
    return toolset;
  }

  async function close(toolset: Toolset | undefined): Promise<void> {
    if (toolset) recent.delete(toolset.id);
    await toolset?.close();
  }

  function connect(): Connection {
    let own: Promise<Toolset> | undefined;
    return {
      get own() {
        return own;
      },
      use: async (work) => work(touch(await (own ??= open()))),
      named: async (runId, owner) => touch(await open(runId, owner)),
      close: async () => close(await own),
    };
  }

  return {
    connect,
    close: async () => {
      await Promise.all(Array.from(recent.values(), close));
    },
  };
}

import type { Agent, AgentEvent, AgentResult, DriveOptions } from '@skillhelm/agent-loop';
import type { Prompter, ToolSource } from '@skillhelm/core';
import type { LoadProgress } from '@skillhelm/sandbox-browser';
import type { Enforcement } from '@skillhelm/sandbox-core';
import type { Journal, Run } from '@skillhelm/state-journal';
import type { Notice } from '../../assemble.ts';
import type { Facade } from '../../facade.ts';
import type { TrustStore } from '../../trust/store.ts';
import type { EventSink } from './events.ts';
import type { LentSource } from './lending.ts';

/** Either side may be the first to listen. `connect` carries the channel's port, and then the iframe's. */
export const handshake = { hello: 'skillhelm:hello', ready: 'skillhelm:ready', connect: 'skillhelm:connect' } as const;

export type DriveMethod = 'run' | 'send' | 'resume' | 'reconcile' | 'callTool';

/** What the page sends to the Worker when it connects. */
export interface PageSide {
  assets?: string;
  prompter?: Prompter;
  sources: LentSource[];
  tools: ToolSource[];
  onEvent: EventSink;
  onNotice?: (notice: Notice) => void;
  onProgress?: (progress: LoadProgress) => void;
}

export interface RemoteDrive {
  method: DriveMethod;
  /** The arguments before the options. */
  args: unknown[];
  options: Omit<DriveOptions, 'onEvent' | 'shouldPause'>;
  /** Answers whether the run should pause. */
  onEvent: (event: AgentEvent, run?: Run) => Promise<boolean>;
  /** The answer to that before any event. */
  paused: boolean;
}

export type RemoteJournal = Pick<
  Journal,
  'read' | 'events' | 'list' | 'interruption' | 'readArtifact' | 'export' | 'delete' | 'prune'
>;

/** What the Worker sends back to the page. */
export interface WorkerSide {
  drive(request: RemoteDrive): Promise<AgentResult>;
  cancel: Agent['cancel'];
  journal: RemoteJournal;
  facade: Omit<Facade, 'run'>;
  trust: TrustStore;
  isolation: Enforcement;
  close(): Promise<void>;
}

// What the host and the agent in its guest say to each other, one JSON value a line. The host trusts none of the agent's.
import type { ErrorInfo, Json } from '@skillhelm/core';
import type { OutputStream } from '@skillhelm/sandbox-core';
import type { Frame } from '../tunnel.ts';

/** The agent's one argument. */
export interface AgentSettings {
  /** Empty and writable, for its pipes. */
  folder: string;
  /** The guest's `/tmp`, for what must outlast the agent. */
  temporary: string;
  /** The module that has `nodeFiles`. */
  filesModule: string;
  /** The guest has a process namespace, so that every process in sight is the session's. */
  ownsNamespace: boolean;
  /** Connections to these loopback ports are carried to the host, each after two bytes that give its port. Without a socket they go as messages. */
  relay?: { socket?: string; ports: number[] };
  container?: ContainerSettings;
}

export interface ContainerSettings {
  home: string;
  workspace: string;
  /** A folder to make, for the interpreters' shims. */
  tools: string;
  gatewayUrl?: string;
  memoryBytes?: number;
  processes?: number;
}

/** A message from the agent that answers no request. Its id is -1. */
export type Notice =
  | ({ type: 'tunnel' } & Frame)
  | { type: 'exceeded'; limit: 'scriptMemoryBytes' | 'scriptProcesses' | 'diskBytes' };

export interface SpawnRequest {
  /** A program and its arguments. For `shell`, the path of Bash. */
  command: string[];
  env: Record<string, string>;
  cwd: string;
  stdin?: string;
  /** A command line to run with the working folder and variables of the last. */
  shell?: string;
  /** Commands share that state only with those of the same id. */
  shellId?: string;
  /** Put in front of these search paths for this command alone, whatever an earlier one set them to. */
  searchPaths?: Record<string, string>;
  /** Variables of `env` whose values may be secrets, and so go into no file that outlasts the guest. */
  unsaved?: string[];
  /** It speaks the guest protocol on descriptors 3 and 4. */
  protocol?: boolean;
}

export type FileMethod = 'read' | 'write' | 'list' | 'stat' | 'remove' | 'rename' | 'realPath';

export type ToAgent = { id: number } & (
  | ({ type: 'spawn' } & SpawnRequest)
  | { type: 'kill' }
  | { type: 'send'; text: string }
  /** Bytes go as base64, both ways. */
  | { type: 'file'; method: FileMethod; args: Json[] }
  /** For a container's copier, which speaks in the same envelopes. */
  | { type: 'copy'; method: string; args: Json[] }
  | Notice
);

export type FromAgent =
  | { type: 'ready'; id: 0; proxy?: string; env?: Record<string, string> }
  | ({ id: -1 } & Notice)
  | ({ id: number } & (
      | { type: 'output'; stream: OutputStream; base64: string }
      | { type: 'received'; text: string }
      | { type: 'exit'; exitCode: number; background: boolean; log?: string; stateLost?: boolean }
      | { type: 'result'; value?: Json }
      | { type: 'failure'; error: ErrorInfo }
    ));

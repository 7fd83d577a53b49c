import type { ErrorInfo, Json } from '@skillhelm/core';
import type { Language, OutputStream } from './port.ts';

/** One end of a channel between a host and a guest. Messages are JSON values, and arrive in order. */
export interface Channel<Outgoing, Incoming = unknown> {
  send(message: Outgoing): void;
  /** Called once, before anything is sent. */
  listen(receive: (message: Incoming) => void): void;
}

/** The one piece of work that a guest does. Its paths are absolute, and as the guest sees them. */
export type Job = { workspace: string; skillFolders: string[]; env: Record<string, string> } & (
  | {
      kind: 'typed';
      path: string;
      input: Json;
      operationId: string;
      /** JavaScript to load in place of the TypeScript at these paths. */
      compiled?: Record<string, string>;
      /** The guest has a loopback of its own, so `fetch` reaches it without the host. */
      ownLoopback?: boolean;
    }
  | { kind: 'script'; path: string; language: Language; args: readonly string[]; stdin?: string }
  | { kind: 'shell'; command: string; stdin?: string; shellId?: string }
);

export type Capability =
  | 'readReference'
  | 'readAsset'
  | 'readFile'
  | 'writeFile'
  | 'writeArtifact'
  | 'confirm'
  | 'fetch';

/**
 * Serves a guest's request, none of which can be trusted. `signal` aborts when the guest has ended.
 *
 * | `capability` | `input` | Gives |
 * |---|---|---|
 * | `readReference`, `readAsset`, `readFile` | `{ path }` | the content in base64 |
 * | `writeFile` | `{ path, base64 }` | `null` |
 * | `writeArtifact` | `{ name, mimeType, base64 }`, where `mimeType` may be empty | an `Artifact` |
 * | `confirm` | `{ message }` | a boolean |
 * | `fetch` | `{ url, method, redirect, headers, base64 }` | `{ status, statusText, url, headers, base64 }` |
 *
 * `headers` is a list of name and value pairs.
 */
export type Broker = (capability: string, input: unknown, signal: AbortSignal) => Promise<Json>;

/** `wheels` is between a portable engine and its own sandbox, and never reaches a host's broker. */
export type GuestRequest = Capability | 'wheels';

export interface JobResult {
  exitCode: number;
  value?: Json;
  error?: ErrorInfo;
}

export type HostMessage =
  | { type: 'start'; job: Job }
  | { type: 'reply'; id: number; value?: Json; error?: ErrorInfo }
  /** The guest is about to be ended. */
  | { type: 'abort' };

export type GuestMessage =
  | ({ type: 'output'; stream: OutputStream } & ({ text: string } | { base64: string }))
  | { type: 'request'; id: number; capability: GuestRequest; input: Json }
  | ({ type: 'done' } & JobResult);

import type { AuthProvider, OAuthClientProvider } from '@modelcontextprotocol/client';
import type { ErrorInfo } from '@skillhelm/core';
import type { Port } from '../port-transport.ts';

/** A `Client` of `@modelcontextprotocol/sdk` 1.x or of `@modelcontextprotocol/client`. */
export interface AnyMcpClient {
  request(request: never, schema: never, options?: never): Promise<unknown>;
  getServerCapabilities(): object | undefined;
  getInstructions?(): string | undefined;
}

/** A `Transport` of either line of the SDK. */
export interface AnyTransport {
  start(): Promise<void>;
  send(message: never): Promise<void>;
  close(): Promise<void>;
}

export interface CommandAddress {
  command: string;
  args?: string[];
  /** Added to a few harmless variables, such as `PATH` and `HOME`. No other variable is inherited. */
  env?: Record<string, string>;
  cwd?: string;
}

export type EndpointAddress =
  | CommandAddress
  | { url: string; headers?: Record<string, string>; authProvider?: OAuthClientProvider | AuthProvider }
  | { port: Port }
  /** Called again for each reconnection. */
  | { transport: () => AnyTransport | Promise<AnyTransport> }
  /** Connected already, and yours to close. */
  | { client: AnyMcpClient };

export type EndpointConfig = EndpointAddress & {
  /** Believes `readOnlyHint` and `idempotentHint`. Otherwise every tool counts as `external`. */
  trustHints?: boolean;
  /** For one call of a tool. By default, the limit `toolSeconds`. */
  timeoutSeconds?: number;
  /** For connecting, and for each page of a list or each file. By default 30. */
  connectSeconds?: number;
  /** `false` ignores the skills that the server declares. */
  skills?: boolean;
};

export interface EndpointStatus {
  name: string;
  /** `unreachable` is tried again; `closed` cannot be, and offers nothing any more. */
  state: 'connected' | 'unreachable' | 'closed';
  /** The tools' own names. */
  tools: string[];
  error?: ErrorInfo;
}

export * from './index.ts';
export { nodeFiles } from '@skillhelm/core/node';
export * from '@skillhelm/runtime/node';
export { createRemoteSandbox } from '@skillhelm/sandbox-node';
export type { RemoteCommand, RemoteMachine, RemoteProcess, RemoteSandboxOptions } from '@skillhelm/sandbox-node';
export { sqliteStore, type SqliteStoreOptions } from '@skillhelm/state-journal/sqlite';

export * from './index.ts';
export { opfsFiles } from '@skillhelm/core/opfs';
export * from '@skillhelm/runtime/browser';
export type { BrowserSandboxOptions, LoadProgress } from '@skillhelm/sandbox-browser';
export { indexedDbStore, type IndexedDbStoreOptions } from '@skillhelm/state-journal/indexeddb';

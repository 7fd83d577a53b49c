// Loaded when a run first needs its tools, as a chunk of its own.
export { scriptTools } from '@skillhelm/sandbox-core';

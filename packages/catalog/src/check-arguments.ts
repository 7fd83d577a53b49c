// Loaded by the first call of a tool, as a chunk of its own.
export { checkArguments } from '@skillhelm/core/schema';

export * from '@skillhelm/agent-loop/testing';
export * from '@skillhelm/catalog/testing';
export * from '@skillhelm/core/testing';
export * from '@skillhelm/models/testing';
export * from '@skillhelm/sandbox-core/testing';
export * from '@skillhelm/state-journal/testing';

export * from '@skillhelm/agent-loop';
export * from '@skillhelm/core';
export * from '@skillhelm/models';
export * from '@skillhelm/runtime';
export * from '@skillhelm/sandbox-core';
export * from '@skillhelm/state-journal';
export { openTelemetryListener } from '@skillhelm/agent-loop/telemetry';
export { bundleSource, catalogTools, createCatalog, folderSource, memorySource, siteSource } from '@skillhelm/catalog';
export type { Catalog, SearchResult } from '@skillhelm/catalog';

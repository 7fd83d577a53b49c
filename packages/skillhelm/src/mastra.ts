export * from '@skillhelm/adapters/mastra';

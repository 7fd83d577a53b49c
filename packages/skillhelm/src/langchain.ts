export * from '@skillhelm/adapters/langchain';

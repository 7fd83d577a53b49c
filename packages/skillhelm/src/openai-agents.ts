export * from '@skillhelm/adapters/openai-agents';

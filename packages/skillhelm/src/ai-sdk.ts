export * from '@skillhelm/adapters/ai-sdk';

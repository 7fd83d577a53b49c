export * from '@skillhelm/studio';

import { initializeWebMCPPolyfill } from '@mcp-b/webmcp-polyfill';
import { toolSourceSuite } from '@skillhelm/core/testing';
import { pageTools } from '@skillhelm/page-skills';
import { describe, expect, onTestFinished, test } from 'vitest';

declare const document: any;

describe('pageTools', () => {
  toolSourceSuite(
    { test, expect },
    {
      async create() {
        initializeWebMCPPolyfill();
        const ending = new AbortController();
        onTestFinished(() => ending.abort());
        for (const name of ['greet', 'cart.add', 'cart-add']) {
          const tool = { name, description: 'Greets.', execute: async ({ who }) => `Hello, ${who}` };
          await document.modelContext.registerTool(tool, { signal: ending.signal });
        }
        return { source: pageTools(), sample: { name: 'greet', input: { who: 'Ada' }, output: 'Hello, Ada' } };
      },
    },
  );
});

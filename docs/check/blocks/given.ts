// What a block of the manual may use without declaring it: values of the reader's own program. Skillhelm's functions
// are not here, so that each block shows where they come from. A README gets none of these.
import type { McpServer } from '@modelcontextprotocol/server';
import type { Hono } from 'hono';
import type { ComponentType } from 'react';
import type { AgentResult, Catalog, JournalStore, LanguageModel, Tool } from 'skillhelm';
import type { createRuntime } from 'skillhelm/node';
import type { httpClient } from 'skillhelm/ui';

declare global {
  interface Navigator {
    webskill: import('skillhelm/browser').Facade;
  }

  const runtime: Awaited<ReturnType<typeof createRuntime>>;
  const catalog: Catalog;
  const model: LanguageModel;
  const mail: Tool;
  const runId: string;
  const question: NonNullable<AgentResult['question']>;
  const client: ReturnType<typeof httpClient>;

  // A page, and a server.
  const element: HTMLElement;
  const file: File;
  const worker: Worker;
  const port: MessagePort;
  const app: Hono;
  const mcpServer: McpServer;
  const mailer: {
    send(to: string, text: string, options: { idempotencyKey: string; signal: AbortSignal }): Promise<void>;
  };
  const Donut: ComponentType<{ labels: readonly string[] }>;
  function userOf(request: Request): Promise<{ id: string; company: string } | undefined>;
  function readVault(path: string): Promise<string>;
  function renderPage(): Promise<Uint8Array>;
  function summarizeCheaply(messages: readonly unknown[], previous?: string, signal?: AbortSignal): Promise<string>;
  function withoutCardNumbers(text: string): string;
  function vectorsOf(texts: readonly string[]): Promise<number[][]>;
  function send(messages: unknown): void;

  // The reader's own implementations of ports.
  function emptyDatabase(): Promise<string>;
  function myStore(options: { url: string; namespace?: string }): Promise<JournalStore>;
}

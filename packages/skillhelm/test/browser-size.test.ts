import { expect, test } from 'vitest';
import { measureBrowserBuild, measureLibrary, wholeRuntime } from '../../../test-support/browser-size.ts';
import { bundleBudgets } from '../../../test-support/size-budgets.ts';

const from = (modules: string[], libraries: string) =>
  modules.filter((path) => new RegExp(`node_modules/(${libraries})/|vite-browser-external`).test(path));

test('the browser runtime keeps its size, and loads heavy libraries on first use or never', async () => {
  const { total, initial, installer, modules, initialModules } = await measureBrowserBuild(wholeRuntime);
  expect(initial).toBeLessThanOrEqual(bundleBudgets.browserFirstLoad);
  expect(total).toBeLessThanOrEqual(bundleBudgets.browserRuntimeWithInstaller);
  expect(total - installer).toBeLessThanOrEqual(bundleBudgets.browserRuntime);
  expect(initialModules.some((path) => path.endsWith('agent-loop/dist/loop.js'))).toBe(true);
  expect(from(initialModules, 'yaml|stemmer|modern-tar|image-meta|diff|jszip|html-to-text')).toEqual([]);
  expect(modules.filter((path) => path.includes('/evaluation/'))).toEqual([]);
  expect(from(modules, 'stemmer')).not.toEqual([]);
  expect(from(modules, '@modelcontextprotocol|zod|ajv|pyodide|just-bash|@pydantic|@cf-wasm|undici')).toEqual([]);
});

test('an app that connects to MCP servers loads the client on first use, and has no server in its build', async () => {
  const { modules, initialModules } = await measureBrowserBuild({ mcp: ['createEndpoints'] });
  expect(from(modules, '@modelcontextprotocol/client')).not.toEqual([]);
  expect(from(modules, '@modelcontextprotocol/server')).toEqual([]);
  expect(from(initialModules, '@modelcontextprotocol|zod')).toEqual([]);
});

test('a build has only the UI adapters that it uses', async () => {
  const { modules } = await measureBrowserBuild({ ui: ['mountRun', 'httpClient', 'toOpenUi'] });
  const adapters = modules.flatMap((path) => /adapters\/(a2ui|openui|ag-ui|ai-sdk|chat)\b/.exec(path)?.[1] ?? []);
  expect(adapters).toEqual(['openui']);
});

test("a Worker's client leaves the runtime out of the page", async () => {
  expect((await measureBrowserBuild({ browser: ['connectRuntime'] })).total).toBeLessThan(bundleBudgets.workerClient);
});

test.for([
  { name: 'skill-parser', budget: bundleBudgets.parser, external: [] },
  { name: 'ui-core', budget: bundleBudgets.uiCore, external: [] },
  { name: 'ui-react', budget: bundleBudgets.uiBinding, external: ['react', /^@skillhelm\/ui-core/] },
  { name: 'ui-vue', budget: bundleBudgets.uiBinding, external: ['vue', /^@skillhelm\/ui-core/] },
])('$name is within its budget', async ({ name, budget, external }) => {
  const size = await measureLibrary(name, external);
  expect(size).toBeGreaterThan(500);
  expect(size).toBeLessThanOrEqual(budget);
});

/// <reference types="skillhelm/vite/client" />
/// <reference types="vite/client" />
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { bundleSource, createRuntime } from 'skillhelm/browser';
import { createGovernance } from 'skillhelm/governance';
import { createEndpoints } from 'skillhelm/mcp';
import { pageSource } from 'skillhelm/page-skills';
import { scriptedModel, toolCall } from 'skillhelm/testing';
import { createRunStore, mountRun } from 'skillhelm/ui';
import * as react from 'skillhelm/ui-react';
import * as vue from 'skillhelm/ui-vue';
import 'skillhelm/ui/styles.css';
import skills from 'virtual:skillhelm/skills';
import { createApp } from 'vue';

const byId = (id: string): HTMLElement => document.getElementById(id)!;

const model = scriptedModel([
  toolCall('activate_skill', { name: 'greet' }),
  toolCall('greet__hello', { name: 'Ada' }),
  ({ messages }) => `The script said: ${messages.at(-1)?.text}`,
]);
const runtime = await createRuntime({ sources: [bundleSource(skills), pageSource()], model, mcp: createEndpoints });
const { runId, output } = await runtime.run('Greet Ada');
const text = output as string;

const findings = await createGovernance(runtime).scan('greet');
byId('skills').textContent = `${runtime.catalog
  .list()
  .map(({ name }) => name)
  .join(', ')}: ${findings.length} findings`;
mountRun(byId('dom'), createRunStore(runtime, { runId }));
createRoot(byId('react')).render(createElement(react.StreamingText, { text }));
createApp(vue.StreamingText, { text }).mount(byId('vue'));

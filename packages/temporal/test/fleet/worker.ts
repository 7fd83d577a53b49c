// A worker with a disk of its own. Its runs write a note, send one message, perhaps ask, and answer with the note.
// It prints each event that the journal has acknowledged.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool, type ModelRequest } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createRuntime } from '@skillhelm/runtime/node';
import { memberOptions } from '../../../../test-support/scale/fleet.ts';
import { startWorker } from '../../dist/index.js';

const { address, bundle, effects, ...place } = JSON.parse(process.argv[2] ?? '');

const tools = [
  defineTool({
    name: 'note',
    description: 'Adds a line.',
    effect: 'workspace',
    execute: async (_, context) => appendFileSync(join((await context.workspace()).path, 'note'), `${context.runId};`),
  }),
  defineTool({
    name: 'send',
    description: 'Sends.',
    effect: 'external',
    execute: async (_, { runId }) => (await fetch(`${effects}/${runId}/${process.pid}`, { method: 'POST' })).text(),
  }),
  defineTool({
    name: 'recite',
    description: 'Reads the note.',
    effect: 'read',
    async execute(_, context) {
      const path = join((await context.workspace()).path, 'note');
      return existsSync(path) ? readFileSync(path, 'utf8') : 'lost';
    },
  }),
];

async function model({ messages }: ModelRequest) {
  const done = messages.flatMap((message) => (message.role === 'tool' && !message.failed ? message : []));
  const [, verb, runId = ''] = /^\/notes (\w+) (\w+)/m.exec(messages.map(({ text }) => text).join('\n')) ?? [];
  const plan = [
    // A sandbox costs several times the rest of a run, so one run in five starts one.
    /[27]$/.test(runId)
      ? toolCall('run_skill_script', { skill: 'notes', script: 'note.py', args: [runId] })
      : toolCall('note', {}),
    toolCall('send', {}),
    ...(verb === 'Ask' ? [toolCall('ask_user', { question: 'Go on?' })] : []),
    toolCall('recite', {}),
  ];
  return plan[done.length] ?? { text: done.at(-1)?.text };
}

const print = (line: object) => console.log(JSON.stringify(line));
const runtime = await createRuntime({ ...memberOptions(place), sandbox: 'os', allowPackages: true, model, tools });
runtime.listen((event) => 'revision' in event && print({ event }));
const worker = await startWorker({
  runtime,
  address,
  slots: 8,
  onWarning: (warning) => print({ warning }),
  sdk: { workflowBundle: { codePath: bundle } },
});
print({ ready: true });
await worker.stopped;
await runtime.close();

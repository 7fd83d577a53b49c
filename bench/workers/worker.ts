// One worker of the suite `workers`. It answers any message of its parent with what it has used so far.
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTool, type ModelReply, type ModelRequest } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/node';
import { startWorker } from '@skillhelm/temporal';
import { memberOptions, type FleetPlace } from '../../test-support/scale/fleet.ts';

export interface WorkerSettings extends FleetPlace {
  slots: number;
  modelMs: number;
  steps: number;
}

export interface Usage {
  completed: number;
  cpuMs: number;
  memoryBytes: number;
}

const { address, bundle, slots, modelMs, steps, ...place } = JSON.parse(process.argv[2] ?? '') as WorkerSettings;
const lookup = defineTool({ name: 'lookup', description: 'Looks up.', effect: 'read', execute: () => 'x'.repeat(500) });

async function model({ messages }: ModelRequest): Promise<ModelReply> {
  await sleep(modelMs);
  const step = messages.filter(({ role }) => role === 'tool').length + 1;
  return step < steps ? { toolCalls: [{ name: 'lookup', input: { step } }] } : { text: 'Done.' };
}

let completed = 0;
function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return { completed, cpuMs: (user + system) / 1000, memoryBytes: process.memoryUsage.rss() };
}

const runtime = await createRuntime({ ...memberOptions(place), model, tools: [lookup] });
runtime.listen((event) => event.type === 'run.completed' && completed++);
await startWorker({ runtime, address, slots, onWarning: console.error, sdk: { workflowBundle: { codePath: bundle } } });
process.on('message', () => process.send?.(usage())).on('disconnect', () => process.exit());
process.send?.(usage());

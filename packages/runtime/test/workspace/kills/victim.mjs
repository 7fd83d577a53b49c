// Runs a turn or an undo, and has itself killed at its point numbered `killAt`: a change to the disk, or a line of output.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { createRuntime } from '@skillhelm/runtime/node';

const { action, command, killAt, only, options } = JSON.parse(process.argv[2]);
const points = [];
let isArmed = false;

function point(phase) {
  if (isArmed && (only ?? phase) === phase && points.push(phase) - 1 === killAt) process.kill(process.pid, 'SIGKILL');
}

const changes = [
  'writeSync',
  'renameSync',
  'linkSync',
  'symlinkSync',
  'unlinkSync',
  'rmdirSync',
  'mkdirSync',
  'chmodSync',
];
for (const name of changes) {
  const change = fs[name];
  fs[name] = (...args) => {
    const isTorn = name === 'writeSync' && isArmed && !only && points.length === killAt;
    // Of the last write, half arrives.
    const result = change(...(isTorn ? args.with(3, args[3] >> 1) : args));
    point(action === 'undo' ? 'undo' : 'checkpoint');
    return result;
  };
}
syncBuiltinESMExports();

const runtime = await createRuntime({ ...options, roots: [], model: null });
function onEvent(event) {
  if (event.type === 'tool.progress') for (const _ of event.text.matchAll(/\n/g)) point('call');
}
isArmed = true;
if (action === 'undo') await runtime.undo('r');
else await runtime.callTool('shell', { command }, { runId: 'r', onEvent });
isArmed = false;
await runtime.close();
console.log(JSON.stringify(points));

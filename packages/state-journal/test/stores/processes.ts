import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fromErrorInfo } from '@skillhelm/core';
import { onTestFinished } from 'vitest';
import type { Calls } from './store-process.ts';

/** Starts store-process.ts, inside `wrapper` if that is given. It takes one call at a time. */
export async function startProcess(wrapper: string[] = []) {
  const [command, ...args] = [...wrapper, process.execPath, join(import.meta.dirname, 'store-process.ts')];
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const closed = once(child, 'close');

  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  async function call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
    child.send({ name, args: values });
    const [{ value, error }] = await once(child, 'message');
    if (error) throw fromErrorInfo(error);
    return value as Awaited<ReturnType<Calls[Name]>>;
  }

  onTestFinished(kill);
  await once(child, 'message');
  return { child, call, kill };
}

export function startProcesses(count: number) {
  return Promise.all(Array.from({ length: count }, () => startProcess()));
}

import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';

export const root = join(import.meta.dirname, '..');
export const skillFile = join(root, 'sign-link/SKILL.md');
export const signatureOf = (company: string) =>
  createHmac('sha256', `demo-key-of-${company}`).update('/invoices/latest').digest('hex').slice(0, 16);

/** A process with a disk of its own. */
export function start(file: string, variables = {}, cwd = tempFolder()) {
  const env = { PATH: process.env.PATH, XDG_STATE_HOME: tempFolder(), PORT: '0', ...variables };
  const child = spawn(process.execPath, [join(root, 'server', file)], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await closed;
  });
  return { url: async () => String((await Promise.race([once(child.stdout, 'data'), closed]))[0]).trim() };
}

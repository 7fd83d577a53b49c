// The key that stands for this user on this machine. It is in the state folder, which no script sees and no clone brings.
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { userStateFolder } from './project.ts';

const keyBytes = 32;
const keyOfProcess = randomBytes(keyBytes);

function readOrCreate(folder: string): Buffer {
  const path = join(folder, 'user-v1.key');
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, randomBytes(keyBytes), { mode: 0o600, flush: true });
    try {
      // Unlike a rename, it never replaces the key of a process that came first.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path);
}

/** A key for one purpose. Where the state folder cannot keep one, as in a read-only container, it lasts as long as the process. */
export function userKey(purpose: string): Buffer {
  let key: Buffer;
  try {
    key = readOrCreate(userStateFolder());
  } catch {
    key = keyOfProcess;
  }
  return createHmac('sha256', key.length === keyBytes ? key : keyOfProcess)
    .update(purpose)
    .digest();
}

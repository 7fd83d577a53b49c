// A secret that a script wrote to a file stays one after the variable has changed. So the values that a run was given
// are kept beside its files, encrypted with the user's key, and go when the run is deleted. No journal holds them.
import { createCipheriv, createDecipheriv, createHmac, randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSkillhelmError } from '@skillhelm/core';
import type { Secret, SecretHistory } from '@skillhelm/sandbox-node';
import { workspacePlace, type Journal, type RunStart } from '@skillhelm/state-journal';
import type { Project } from './project.ts';
import { runFolder } from './run-folders.ts';
import type { Variables } from './secrets.ts';
import { userKey } from './user-key.ts';

const cipher = 'aes-256-gcm';
const [nonceBytes, tagBytes] = [12, 16];

function encrypt(key: Buffer, secret: Secret): Buffer {
  const nonce = randomBytes(nonceBytes);
  const sealing = createCipheriv(cipher, key, nonce);
  const body = Buffer.concat([sealing.update(JSON.stringify(secret)), sealing.final()]);
  return Buffer.concat([nonce, sealing.getAuthTag(), body]);
}

/** Gives nothing for a file that another user's key made. */
function decrypt(key: Buffer, stored: Buffer): Secret | undefined {
  try {
    const opening = createDecipheriv(cipher, key, stored.subarray(0, nonceBytes), { authTagLength: tagBytes });
    opening.setAuthTag(stored.subarray(nonceBytes, nonceBytes + tagBytes));
    const text = Buffer.concat([opening.update(stored.subarray(nonceBytes + tagBytes)), opening.final()]);
    return JSON.parse(text.toString()) as Secret;
  } catch {
    return undefined;
  }
}

export interface GivenSecrets extends SecretHistory {
  /** For a run that starts with a copy of another's files. */
  inherit(runId: string, from: string): Promise<void>;
}

/** Remembers the secrets that runs were given from the environment. The values of the option `secrets` are never written. */
export function openGivenSecrets(project: Project, journal: Journal, fromEnvironment: Variables): GivenSecrets {
  /** Runs that share a workspace share this. An evaluation's trial is in no journal, and has none. */
  async function folderOf(id: string): Promise<string | undefined> {
    const [start] = await journal.events(id, { limit: 1 }).catch((error: unknown) => {
      if (isSkillhelmError(error, 'RUN_NOT_FOUND')) return [];
      throw error;
    });
    if (!start) return undefined;
    const { parent } = start as RunStart;
    if (parent !== undefined) return folderOf(parent);
    const { persisted, owner } = workspacePlace({ id, start: start as RunStart });
    return join(runFolder(project, persisted ? 'visitors' : 'private', owner), 'secrets-v1');
  }

  return {
    async recall(runId) {
      const folder = await folderOf(runId);
      if (folder === undefined) return undefined;
      if (!existsSync(folder)) return [];
      const key = userKey('secrets');
      const stored = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name))));
      return stored.map((bytes) => decrypt(key, bytes)).filter((secret) => secret !== undefined);
    },
    async remember(runId, given) {
      const secrets = given.filter(([name, value]) => fromEnvironment[name] === value);
      const folder = secrets.length > 0 ? await folderOf(runId) : undefined;
      if (folder === undefined) return;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const [key, naming] = [userKey('secrets'), userKey('names of secrets')];
      for (const secret of secrets) {
        const draft = join(folder, randomUUID());
        await writeFile(draft, encrypt(key, secret), { mode: 0o600, flush: true });
        await rename(draft, join(folder, createHmac('sha256', naming).update(JSON.stringify(secret)).digest('hex')));
      }
    },
    async inherit(runId, from) {
      const [source, target] = await Promise.all([folderOf(from), folderOf(runId)]);
      if (source && target && existsSync(source)) await cp(source, target, { recursive: true });
    },
  };
}

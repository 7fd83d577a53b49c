import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type {
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import { isRecord, parseJson, SkillhelmError } from '@skillhelm/core';

const format = 1;

export interface Credentials {
  client: StoredOAuthClientInformation;
  tokens: StoredOAuthTokens;
  /** Kept so that a refresh token goes only to the server that issued it. */
  discovery?: OAuthDiscoveryState;
}

/** The sign-in to one MCP server. */
export interface CredentialFile {
  readonly url: string;
  /** A damaged file counts as none, since signing in again fixes it. */
  read(): Promise<Credentials | undefined>;
  write(credentials: Credentials): Promise<void>;
  /** Gives whether there was a sign-in. */
  remove(): Promise<boolean>;
}

/** A server's credential file. It is keyed by the server's URL, so a changed configuration cannot send a token elsewhere. */
export function credentialFile(stateFolder: string, url: string): CredentialFile {
  const folder = join(stateFolder, 'mcp-sign-ins');
  const path = join(folder, `${createHash('sha256').update(url).digest('hex').slice(0, 32)}.json`);

  async function read(): Promise<Credentials | undefined> {
    const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return '';
      throw error;
    });
    const stored = parseJson(text);
    if (!isRecord(stored)) return undefined;
    if (typeof stored.format === 'number' && stored.format > format) {
      throw new SkillhelmError(
        'SIGN_IN_TOO_NEW',
        `${path} has format ${stored.format}; this version reads ${format}.`,
        {
          remedy: 'Update Skillhelm.',
        },
      );
    }
    return isRecord(stored.client) && isRecord(stored.tokens) ? (stored as unknown as Credentials) : undefined;
  }

  return {
    url,
    read,
    async write(credentials) {
      // Throws rather than replace what a newer version wrote.
      await read();
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const draft = `${path}.${randomUUID()}.tmp`;
      await writeFile(draft, `${JSON.stringify({ format, ...credentials })}\n`, { mode: 0o600 });
      await rename(draft, path);
    },
    async remove() {
      const existed = (await read()) !== undefined;
      await rm(path, { force: true });
      return existed;
    },
  };
}

import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SkillhelmError } from '@skillhelm/core';

/** How the user's own client reaches its registries. */
export interface Connection {
  /** The `Authorization` header for this address, and for no other. */
  authorization(url: URL): string | undefined;
  /** Trusted besides the system's, as PEM. */
  authorities: string[];
  clientCertificate(url: URL): { cert: string; key: string } | undefined;
  /** Whether the server's certificate is checked. */
  verifies(url: URL): boolean;
  /** In place of the variables `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. */
  proxy: { httpProxy?: string; httpsProxy?: string; noProxy?: string };
}

/** The error for an invalid setting. The value may hold a credential, so only its source is named. */
export function invalidSetting(source: string): SkillhelmError {
  return new SkillhelmError('REGISTRY_FAILED', `${source} cannot be read.`, {
    remedy: 'The user must correct it, outside the sandbox.',
  });
}

const expandHome = (path: string): string => path.replace(/^~(?=[/\\])/, () => homedir());

/** Empty for a file that is not there. A relative path would lead into a project, whose files guests write. */
export function readSettingsFile(path: string | undefined): string {
  const file = expandHome(path ?? '');
  if (!isAbsolute(file) || !existsSync(file)) return '';
  try {
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    throw invalidSetting(file);
  }
}

export const configHome = (): string => process.env.XDG_CONFIG_HOME || join(homedir(), '.config');

export function parseAddress(text: string, source: string): URL {
  const url = isAbsolute(expandHome(text)) ? pathToFileURL(expandHome(text)) : URL.parse(text);
  if (!url || !['http:', 'https:', 'file:'].includes(url.protocol)) throw invalidSetting(source);
  return url;
}

/** The address of `path` in the folder `base`, with or without its last slash. */
export function below(base: URL, path: string): URL {
  const url = new URL(base);
  url.pathname = `${base.pathname.replace(/\/$/, '')}/${path}`;
  return url;
}

export const basic = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

/** The user and password of the first of `configured` that has them and is on the same server, the nearest first. */
export function credentialsInAddress(configured: readonly URL[], url: URL): string | undefined {
  const sameServer = configured.filter((at) => at.origin === url.origin && (at.username || at.password));
  const found = sameServer.find(({ pathname }) => url.pathname.startsWith(pathname)) ?? sameServer[0];
  const { unescape } = process.getBuiltinModule('node:querystring');
  return found && basic(unescape(found.username), unescape(found.password));
}

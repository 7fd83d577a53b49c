import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isRecord } from '@skillhelm/core';
import { parse as parseToml } from 'smol-toml';
import { basic, configHome, credentialsInAddress, invalidSetting, parseAddress } from './connection.ts';
import { readSettingsFile, type Connection } from './connection.ts';

export interface PythonSettings extends Connection {
  indexes: URL[];
  /** Folders and pages that list the files of many packages. */
  findLinks: URL[];
  /** As uv has it, a package comes from the first index that knows it. pip takes from all. */
  firstIndexOnly: boolean;
}

type Values = Record<string, string | undefined>;

const defaultIndex = 'https://pypi.org/simple/';
const words = (value: unknown): string[] =>
  [value].flat().flatMap((entry) => (typeof entry === 'string' ? entry.split(/\s+/).filter(Boolean) : []));
const isOn = (value: unknown): boolean => /^(1|y|yes|t|true|on)$/i.test(String(value));
const optionName = (name: string): string => name.toLowerCase().replaceAll('_', '-').replace(/^--/, '');

/** Python's configparser, whose values go on over indented lines. Keys are `SECTION.NAME`. */
function parsePipFile(text: string): Values {
  const values: Values = {};
  let [section, key, keyIndent] = ['', '', Infinity];
  for (const line of text.split(/\r?\n/).filter((other) => !/^\s*([#;]|$)/.test(other))) {
    const indent = line.search(/\S/);
    const [, heading, name, value] = /^\s*(?:\[(.+)\]|([^=:]+?)\s*[=:](.*))/.exec(line) ?? [];
    if (indent > keyIndent) values[key] = `${values[key]}\n${line.trim()}`.trim();
    else if (heading) [section, keyIndent] = [heading, Infinity];
    else if (name) {
      [key, keyIndent] = [`${section}.${optionName(name)}`, indent];
      values[key] = value?.trim();
    }
  }
  return values;
}

/** Where pip and uv look for their settings. pip's are weakest first, and uv's strongest first. */
function settingsFiles(): Record<'global' | 'user' | 'uv', string[]> {
  const { XDG_CONFIG_DIRS: shared = '/etc/xdg', APPDATA, PROGRAMDATA = 'C:/ProgramData' } = process.env;
  if (process.platform === 'win32') {
    const roaming = APPDATA ?? join(homedir(), 'AppData/Roaming');
    return {
      global: [join(PROGRAMDATA, 'pip/pip.ini')],
      user: [homedir(), roaming].map((folder) => join(folder, 'pip/pip.ini')),
      uv: [roaming, PROGRAMDATA].map((folder) => join(folder, 'uv/uv.toml')),
    };
  }
  const ofMacOS = 'Library/Application Support/pip/pip.conf';
  const global = [...shared.split(':').map((at) => join(at, 'pip/pip.conf')), '/etc/pip.conf', `/${ofMacOS}`];
  const user = [join(homedir(), '.pip/pip.conf'), join(configHome(), 'pip/pip.conf'), join(homedir(), ofMacOS)];
  return { global, user, uv: [join(configHome(), 'uv/uv.toml'), '/etc/uv/uv.toml'] };
}

function readPip(): (name: string) => string | undefined {
  const named = process.env.PIP_CONFIG_FILE;
  const { global, user } = settingsFiles();
  const files =
    named === (process.platform === 'win32' ? 'nul' : '/dev/null')
      ? []
      : [...global, ...(named && existsSync(named) ? [named] : user)];
  const values = Object.assign({}, ...files.map((file) => parsePipFile(readSettingsFile(file)))) as Values;
  return (name) =>
    process.env[`PIP_${name.toUpperCase().replaceAll('-', '_')}`] ||
    values[`install.${name}`] ||
    values[`global.${name}`];
}

function readUvFile(file: string): Record<string, unknown> {
  try {
    const values = parseToml(readSettingsFile(file));
    return { ...values, ...(isRecord(values.pip) && values.pip) };
  } catch {
    throw invalidSetting(file);
  }
}

/** uv takes the credentials of an index with a name from variables. */
function uvIndex(address: string, name?: unknown): URL {
  const url = parseAddress(address, "uv's setting for an index");
  if (typeof name !== 'string') return url;
  const prefix = `UV_INDEX_${name.toUpperCase().replaceAll(/[^A-Z\d]/g, '_')}`;
  url.username ||= encodeURIComponent(process.env[`${prefix}_USERNAME`] ?? '');
  url.password ||= encodeURIComponent(process.env[`${prefix}_PASSWORD`] ?? '');
  return url;
}

function readUv(): { main?: URL; extras: URL[]; values: Record<string, unknown> } {
  const { env } = process;
  const usual = isOn(env.UV_NO_CONFIG) ? [] : settingsFiles().uv;
  const files = (env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : usual).map(readUvFile);
  const values = Object.assign({}, ...files.toReversed()) as Record<string, unknown>;
  const tables = files.flatMap(({ index }) => [index].flat().filter(isRecord)).filter(({ explicit }) => !explicit);
  const fromTables = (isDefault: boolean): URL[] =>
    tables.filter((table) => Boolean(table.default) === isDefault).map(({ url, name }) => uvIndex(String(url), name));
  const fromWords = (...lists: unknown[]): URL[] =>
    lists.flatMap(words).map((word) => {
      const [, name, address = word] = /^([\w.-]+)=(.+)/.exec(word) ?? [];
      return uvIndex(address, name);
    });
  return {
    main: [
      ...fromWords(env.UV_DEFAULT_INDEX, env.UV_INDEX_URL),
      ...fromTables(true),
      ...fromWords(values['index-url']),
    ][0],
    extras: [
      ...fromWords(env.UV_INDEX, env.UV_EXTRA_INDEX_URL),
      ...fromTables(false),
      ...fromWords(values['extra-index-url']),
    ],
    values,
  };
}

/** By the machine's name; the entry `default` is under the empty one. */
function readNetrc(): Map<string, Values> {
  const text = readSettingsFile(process.env.NETRC ?? join(homedir(), '.netrc')).replaceAll(/^\s*#.*/gm, '');
  const tokens = (text.match(/"(?:\\.|[^"\\])*"|\S+/g) ?? []).map((token) =>
    token.startsWith('"') ? token.slice(1, -1).replaceAll(/\\(.)/g, '$1') : token,
  );
  const machines = new Map<string, Values>();
  let entry: Values = {};
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    if (token === 'machine' || token === 'default') {
      machines.set(token === 'machine' ? (tokens.shift() ?? '') : '', (entry = {}));
    } else if (['login', 'password', 'account'].includes(token)) entry[token] = tokens.shift();
  }
  return machines;
}

/**
 * pip's indexes, or uv's if only uv has been given any. A project's own settings are never read, since a guest can
 * write them.
 */
export function readPythonSettings(): PythonSettings {
  const { env } = process;
  const [pip, uv, netrc] = [readPip(), readUv(), readNetrc()];
  const ofPip = (value: string | undefined): URL[] =>
    words(value).map((word) => parseAddress(word, "pip's setting for an index"));
  const usesUv = !pip('index-url') && !pip('extra-index-url') && (uv.main !== undefined || uv.extras.length > 0);
  const indexes = usesUv
    ? [...uv.extras, uv.main ?? new URL(defaultIndex)]
    : [...ofPip(pip('index-url') ?? defaultIndex), ...ofPip(pip('extra-index-url'))];
  const findLinks = [pip('find-links'), env.UV_FIND_LINKS?.split(','), uv.values['find-links']]
    .flatMap(words)
    .filter((word) => /^([/~]|\w+:)/.test(word))
    .map((word) => parseAddress(word, 'The setting find-links'));
  const configured = [...indexes, ...findLinks];
  const isConfigured = (url: URL): boolean => configured.some(({ origin }) => origin === url.origin);
  const unverified = [pip('trusted-host'), env.UV_INSECURE_HOST, uv.values['allow-insecure-host']].flatMap(words);
  const identity = readSettingsFile(pip('client-cert') ?? env.SSL_CLIENT_CERT);

  return {
    indexes: isOn(pip('no-index')) || (usesUv && uv.values['no-index'] === true) ? [] : indexes,
    findLinks,
    firstIndexOnly: usesUv && (env.UV_INDEX_STRATEGY ?? uv.values['index-strategy'] ?? 'first-index') === 'first-index',
    authorization(url) {
      const mayHave = isConfigured(url) || url.protocol === 'https:';
      const entry = mayHave ? (netrc.get(url.hostname) ?? (isConfigured(url) ? netrc.get('') : undefined)) : undefined;
      return credentialsInAddress(configured, url) ?? (entry && basic(entry.login ?? '', entry.password ?? ''));
    },
    authorities: [pip('cert'), env.REQUESTS_CA_BUNDLE, env.CURL_CA_BUNDLE, env.SSL_CERT_FILE].map(readSettingsFile),
    clientCertificate: (url) => (identity && isConfigured(url) ? { cert: identity, key: identity } : undefined),
    verifies: (url) => !unverified.some((host) => [url.host, url.hostname, url.origin].includes(host)),
    proxy: { httpProxy: pip('proxy'), httpsProxy: pip('proxy') },
  };
}

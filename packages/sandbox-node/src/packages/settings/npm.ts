import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'ini';
import { findPrograms } from '../../interpreters.ts';
import { nodeProgram } from '../../node-program.ts';
import { basic, credentialsInAddress, parseAddress, readSettingsFile, type Connection } from './connection.ts';

export interface NpmSettings extends Connection {
  registryOf(name: string): URL;
}

type Values = Record<string, string | undefined>;

const expandVariables = (text: string): string =>
  text.replaceAll(/\$\{([^${}?]+)\??\}/g, (_, name: string) => process.env[name] ?? '');

function readNpmrc(path: string): Values {
  const entries = Object.entries(parse(readSettingsFile(path)));
  return Object.fromEntries(entries.map(([key, value]) => [key, [value].flat().join('\n')].map(expandVariables)));
}

function readVariables(): Values {
  const entries = Object.entries(process.env).flatMap(([name, value]) => {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    if (!key || !value) return [];
    return [[key.startsWith('//') ? key : key.replaceAll(/(?!^)_/g, '-').toLowerCase(), value]];
  });
  return Object.fromEntries(entries) as Values;
}

/** The variables, the user's `.npmrc` and the global one. A project's own is never read, since a guest can write it. */
export function readNpmSettings(): NpmSettings {
  const variables = readVariables();
  const own = { ...readNpmrc(variables.userconfig ?? join(homedir(), '.npmrc')), ...variables };
  const ofWindows = process.platform === 'win32' && process.env.APPDATA ? join(process.env.APPDATA, 'npm') : undefined;
  const prefix = own.prefix ?? ofWindows ?? dirname(dirname(findPrograms('npm')[0] ?? nodeProgram().path));
  const values = { ...readNpmrc(own.globalconfig ?? join(prefix, 'etc/npmrc')), ...own };

  function registryOf(name: string): URL {
    const scoped = name.startsWith('@') ? values[`${name.split('/')[0]}:registry`] : undefined;
    return parseAddress(scoped || values.registry || 'https://registry.npmjs.org/', "npm's setting for its registry");
  }
  const registries = Object.entries(values).flatMap(
    ([key, value]) => (/(^|:)registry$/.test(key) && URL.parse(value ?? '')) || [],
  );

  /** The settings `//HOST/PATH/:KEY` with the longest path that covers `url` and has one of `keys`. */
  function scopedTo(url: URL, keys: string[]): (key: string) => string | undefined {
    // The keys name no scheme, and a redirect must not take a token out of TLS.
    const isDowngrade = url.protocol === 'http:' && !registries.some(({ origin }) => origin === url.origin);
    let at = isDowngrade ? '' : `//${url.host}${url.pathname}`;
    while (at.length > 2 && !keys.some((key) => values[`${at}:${key}`])) at = at.replace(/([^/]+|\/)$/, '');
    return (key) => values[`${at}:${key}`];
  }

  return {
    registryOf,
    authorization(url) {
      const get = scopedTo(url, ['_authToken', '_auth', '_password']);
      if (get('_authToken')) return `Bearer ${get('_authToken')}`;
      if (get('_auth')) return `Basic ${get('_auth')}`;
      const [user, password] = [get('username'), get('_password')];
      if (user && password) return basic(user, Buffer.from(password, 'base64').toString());
      return credentialsInAddress(registries, url);
    },
    authorities: [values.ca?.replaceAll('\\n', '\n') ?? '', readSettingsFile(values.cafile)],
    clientCertificate(url) {
      const get = scopedTo(url, ['certfile']);
      const [cert, key] = [readSettingsFile(get('certfile')), readSettingsFile(get('keyfile'))];
      return cert && key ? { cert, key } : undefined;
    },
    verifies: () => values['strict-ssl'] !== 'false',
    proxy: {
      httpProxy: values.proxy || undefined,
      httpsProxy: values['https-proxy'] || values.proxy || undefined,
      noProxy: values.noproxy?.replaceAll('\n', ',') || undefined,
    },
  };
}

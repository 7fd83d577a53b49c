// A Python index and an npm registry on loopback, with packages made on the spot. It needs no test runner.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { crc32, gzipSync } from 'node:zlib';

type Contents = Record<string, string | Uint8Array>;

export interface PythonPackage {
  name: string;
  version?: string;
  /** The text of the module `name`, whose `main` becomes a program of that name. */
  source?: string;
  requires?: string[];
  /** The text of a program of that name, in place of `main`. */
  program?: string;
  /** Further files. */
  files?: Contents;
  /** By default `py3-none-any`. */
  tag?: string;
}

export interface NpmPackage {
  name: string;
  version?: string;
  /** The text of `index.js`. */
  source?: string;
  /** Further members of `package.json`. */
  manifest?: object;
}

export interface RegistryOptions {
  python?: PythonPackage[];
  npm?: NpmPackage[];
  /** The `Authorization` header without which it answers 401. */
  authorization?: string;
  tls?: { key: string; cert: string };
  /** Python's pages are JSON, where by default they are HTML. */
  json?: boolean;
}

export interface Registry {
  url: string;
  pythonIndex: string;
  npmRegistry: string;
  /** Points pip and npm at it, and away from the settings of whoever runs the tests. */
  env: Record<string, string>;
  /** What it serves, by path. */
  routes: Map<string, Buffer | string | { redirect: string }>;
  requests: { method?: string; url?: string; headers: IncomingHttpHeaders }[];
  close(): void;
}

export function zip(files: Contents): Buffer {
  const pack = (...fields: [bytes: number, value: number][]): Buffer =>
    Buffer.concat(fields.map(([bytes, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes)));
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, content] of Object.entries(files).map((pair) => pair.map((text) => Buffer.from(text)))) {
    const sizes = pack([4, crc32(content!)], [4, content!.length], [4, content!.length], [2, name!.length], [2, 0]);
    const header = Buffer.concat([pack([2, 20], [4, 0], [2, 0], [2, 33]), sizes]);
    const place = pack([4, 0], [2, 0], [4, 0o100755 * 2 ** 16], [4, body.length]);
    directory = Buffer.concat([directory, pack([4, 0x02014b50], [2, 20]), header, place, name!]);
    body = Buffer.concat([body, pack([4, 0x04034b50]), header, name!, content!]);
  }
  const count = Object.keys(files).length;
  const end = pack([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, directory.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, directory, end]);
}

function tar(files: Contents): Buffer {
  const entries = Object.entries(files).flatMap(([name, text]) => {
    const [header, content] = [Buffer.alloc(512), Buffer.from(text)];
    header.write(name);
    header.write(`0000755\0${'0000000\0'.repeat(2)}${content.length.toString(8).padStart(11, '0')}\0`, 100);
    header.write(`${'0'.repeat(11)}\0${' '.repeat(8)}0`, 136);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte, 0)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(1024)]));
}

export function wheel(made: PythonPackage): Buffer {
  const { name, version = '1.0', source = '', requires = [], program, tag = 'py3-none-any' } = made;
  const info = `${name}-${version}.dist-info`;
  const needs = requires.map((other) => `Requires-Dist: ${other}\n`).join('');
  const files = {
    [`${name}.py`]: source,
    ...made.files,
    ...(program && { [`${name}-${version}.data/scripts/${name}`]: program }),
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${needs}`,
    [`${info}/WHEEL`]: `Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: ${tag}\n`,
    [`${info}/entry_points.txt`]: source.includes('def main') ? `[console_scripts]\n${name} = ${name}:main\n` : '',
  };
  const record = [...Object.keys(files), `${info}/RECORD`].map((path) => `${path},,\n`).join('');
  return zip({ ...files, [`${info}/RECORD`]: record });
}

const digest = (algorithm: string, bytes: Buffer): Buffer => createHash(algorithm).update(bytes).digest();

function publishPython({ routes }: Registry, packages: PythonPackage[], json: boolean): void {
  for (const [name, versions] of Map.groupBy(packages, (one) => one.name)) {
    const files = versions.map((one) => {
      const [filename, bytes] = [`${name}-${one.version ?? '1.0'}-${one.tag ?? 'py3-none-any'}.whl`, wheel(one)];
      routes.set(`/files/${filename}`, bytes);
      return { filename, url: `../../files/${filename}`, hashes: { sha256: digest('sha256', bytes).toString('hex') } };
    });
    const links = files.map(({ filename, url, hashes }) => `<a href="${url}#sha256=${hashes.sha256}">${filename}</a>`);
    routes.set(`/simple/${name.replaceAll('_', '-')}/`, json ? JSON.stringify({ name, files }) : links.join('\n'));
  }
}

function publishNpm({ routes, url }: Registry, packages: NpmPackage[]): void {
  for (const [name, all] of Map.groupBy(packages, (one) => one.name)) {
    const versions = all.map(({ version = '1.0.0', source = '', manifest: further }) => {
      const manifest = { name, version, ...further };
      const bytes = tar({ 'package/package.json': JSON.stringify(manifest), 'package/index.js': source });
      // Not where npm's own registry has it, as with GitHub's.
      const path = `/npm/download/${name}/${version}`;
      routes.set(path, bytes);
      const dist = { tarball: url + path, integrity: `sha512-${digest('sha512', bytes).toString('base64')}` };
      return [version, { ...manifest, dist }] as const;
    });
    const document = { name, 'dist-tags': { latest: versions.at(-1)?.[0] }, versions: Object.fromEntries(versions) };
    routes.set(`/npm/${name.replace('/', '%2f')}`, JSON.stringify(document));
  }
}

export async function startRegistry(options: RegistryOptions = {}): Promise<Registry> {
  function answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
    registry.requests.push({ method, url, headers });
    const found = registry.routes.get(url);
    response.setHeader('access-control-allow-origin', '*');
    if (options.authorization && headers.authorization !== options.authorization) response.writeHead(401).end();
    else if (found === undefined) response.writeHead(404).end();
    else if (typeof found === 'object' && 'redirect' in found)
      response.writeHead(302, { location: found.redirect }).end();
    else
      response
        .writeHead(200, { 'content-type': url.startsWith('/simple/') ? 'text/html' : 'application/json' })
        .end(found);
  }
  const server = options.tls ? createSecureServer(options.tls, answer) : createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `${options.tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [pythonIndex, npmRegistry] = [`${url}/simple/`, `${url}/npm/`];
  const unset = ['PIP_EXTRA_INDEX_URL', 'PIP_FIND_LINKS', 'PIP_NO_INDEX', 'UV_FIND_LINKS', 'http_proxy', 'https_proxy'];
  const env = {
    ...Object.fromEntries([...unset, 'HTTP_PROXY', 'HTTPS_PROXY'].map((name) => [name, ''])),
    PIP_CONFIG_FILE: '/dev/null',
    PIP_INDEX_URL: pythonIndex,
    UV_NO_CONFIG: '1',
    NETRC: '/dev/null',
    npm_config_userconfig: '/dev/null',
    npm_config_registry: npmRegistry,
  };
  const close = (): void => server.close().closeAllConnections();
  const registry: Registry = { url, pythonIndex, npmRegistry, env, routes: new Map(), requests: [], close };
  publishPython(registry, options.python ?? [], options.json ?? false);
  publishNpm(registry, options.npm ?? []);
  return registry;
}

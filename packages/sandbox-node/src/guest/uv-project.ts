// uv writes its index's address into uv.lock, and downloads from the addresses that it finds there. So in a project
// it keeps the real ones, and gets a proxy that answers for them from the gateway. All of this is inside the guest.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer as createHttpServer, get, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { createSecureContext, TLSSocket } from 'node:tls';
import { selfSignedCertificate } from './certificate.ts';

const { env } = process;
const proxy = URL.parse(env.HTTPS_PROXY ?? env.https_proxy ?? '');
const read = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

function option(args: string[], name: string): string | undefined {
  const words = args.flatMap((word) => (word.startsWith(`${name}=`) ? [name, word.slice(name.length + 1)] : word));
  return words.includes(name) ? words[words.indexOf(name) + 1] : undefined;
}

/** The texts of the project's own settings and of its lock, if the command can have a lock. */
function findProject(args: string[]): { settings: string; lock: string } | undefined {
  const start = resolve(option(args, '--directory') ?? '.');
  const script = args.find((word) => word.endsWith('.py'));
  const scriptLock = script && resolve(start, `${script}.lock`);
  if (scriptLock && (args[0] !== 'run' || existsSync(scriptLock))) {
    return { settings: read(resolve(start, script)), lock: read(scriptLock) };
  }
  const folders = [resolve(start, option(args, '--project') ?? '.')];
  for (const folder of folders) if (dirname(folder) !== folder) folders.push(dirname(folder));
  const all = (name: string): string[] => folders.map((folder) => read(join(folder, name))).filter(Boolean);
  const settings = [...all('pyproject.toml'), ...all('uv.toml')].join('\n');
  return settings ? { settings, lock: all('uv.lock')[0] ?? '' } : undefined;
}

/** The lock's indexes that the project does not name are the user's own, for which the gateway stands. */
function userIndexes({ settings, lock }: { settings: string; lock: string }): { indexes: string[]; hosts: string[] } {
  const indexes = new Set<string>();
  const hosts = new Set(['pypi.org', 'files.pythonhosted.org']);
  for (const entry of lock.split('[[package]]')) {
    const index = /^source = \{ registry = "(https?:[^"]+)"/m.exec(entry)?.[1];
    if (!index || settings.includes(index.replace(/\/$/, ''))) continue;
    indexes.add(index);
    for (const [, host = ''] of entry.matchAll(/(?:registry|url) = "https?:\/\/([^/"]+)/g)) hosts.add(host);
  }
  return { indexes: [...indexes], hosts: [...hosts] };
}

function askGateway(url: URL): Promise<IncomingMessage> {
  const headers = { accept: 'application/vnd.pypi.simple.v1+json', host: url.host };
  const isDirect = !proxy || url.hostname === '127.0.0.1';
  const route = isDirect ? { path: url.pathname } : { path: url.href, hostname: proxy.hostname, port: proxy.port };
  const credentials = !isDirect && proxy.username && btoa(decodeURIComponent(`${proxy.username}:${proxy.password}`));
  const all = { ...headers, ...(credentials && { 'proxy-authorization': `Basic ${credentials}` }) };
  // The default agent's sockets time out, and a person may be asked.
  return new Promise((done, fail) => get(url, { ...route, headers: all, agent: false }, done).on('error', fail));
}

async function answer(gateway: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const path = new URL(request.url ?? '', gateway).pathname;
  const last = path.split('/').findLast(Boolean) ?? '';
  const isPage = path.endsWith('/');
  const name = /\.whl(\.metadata)?$/.test(last) ? last.split('-')[0] : last.replace(/-[^-]+$/, '');
  const reply = await askGateway(new URL(isPage ? `${last}/` : `${name}/${last}`, gateway));
  if (!isPage || reply.statusCode !== 200)
    return void reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
  const page = (await json(reply)) as { files: Record<string, unknown>[] };
  for (const file of page.files) file.url = file['_public-url'];
  response.writeHead(200, { 'content-type': reply.headers['content-type'] }).end(JSON.stringify(page));
}

async function startProxy(gateway: string, hosts: string[]): Promise<number> {
  const secureContext = createSecureContext(selfSignedCertificate());
  const registry = createHttpServer((request, response) => {
    answer(gateway, request, response).catch(() => response.destroy());
  });

  function route(socket: Socket, head: Buffer): void {
    const [, method, host = ''] = /^(\w+) (?:http:\/\/)?([^/ ]+)/.exec(head.toString('latin1')) ?? [];
    const isOurs = hosts.includes(host.replace(/:443$/, ''));
    if (isOurs && method === 'CONNECT') {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      return void registry.emit('connection', new TLSSocket(socket, { isServer: true, secureContext }));
    }
    socket.pause().unshift(head);
    if (isOurs) registry.emit('connection', socket.resume());
    else if (!proxy) socket.destroy();
    else socket.pipe(connect(Number(proxy.port), proxy.hostname).on('error', () => socket.destroy())).pipe(socket);
  }

  const server = createServer((socket) =>
    socket.on('error', () => {}).once('data', (head: Buffer) => route(socket, head)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** The variables for uv. The proxy lasts as long as this process. */
export async function projectVariables(args: string[]): Promise<NodeJS.ProcessEnv> {
  const { UV_DEFAULT_INDEX: gateway, ...rest } = env;
  const project = gateway?.endsWith('/-/python/') && findProject(args);
  if (!gateway || !project) return env;
  const { indexes, hosts } = userIndexes(project);
  const address = Object.assign(new URL(proxy ?? 'http://127.0.0.1'), { hostname: '127.0.0.1' });
  address.port = String(await startProxy(gateway, hosts));
  const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].map((name) => [name, address.href]);
  return {
    ...rest,
    ...(Object.fromEntries(proxies) as Record<string, string>),
    ...(indexes.length > 0 && { UV_DEFAULT_INDEX: indexes[0] }),
    UV_INSECURE_HOST: hosts.join(' '),
    NO_PROXY: env.NO_PROXY ?? 'localhost,127.0.0.1,::1',
  };
}

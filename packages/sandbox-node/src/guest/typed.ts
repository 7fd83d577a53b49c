import type { Job, JobResult } from '@skillhelm/sandbox-core';
import type * as Runtime from '@skillhelm/sandbox-core/guest';

// An `import` of a built-in module loads all of its lazy parts, which a guest's start would pay for.
const { registerHooks } = process.getBuiltinModule('node:module');
// Taken now, since a worker guest later limits it to the listed modules.
const getBuiltinModule = process.getBuiltinModule.bind(process);
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url');

export async function loadRuntime(path = ''): Promise<typeof Runtime> {
  return (await import(pathToFileURL(path).href)) as typeof Runtime;
}

/** Output goes the same way as the result, so that all of it arrives first. */
function sendOutput(host: Runtime.Host): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    let replacement: unknown;
    Object.defineProperty(process, stream, {
      get() {
        const { Writable } = getBuiltinModule('node:stream');
        return (replacement ??= new Writable({
          write(chunk: Uint8Array, _encoding, done) {
            host.write(chunk, stream);
            done();
          },
        }));
      },
    });
  }
}

/** Has `import` take this JavaScript in place of the TypeScript at these paths, until the returned function is called. */
export function loadCompiled(compiled: Record<string, string> = {}): () => void {
  if (Object.keys(compiled).length === 0) return () => {};
  const sourceAt = (url: string): string | undefined =>
    url.startsWith('file:') ? compiled[fileURLToPath(url)] : undefined;
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      if (!specifier.startsWith('.') || !context.parentURL?.startsWith('file:')) return next(specifier, context);
      // TypeScript's own habits: `./util.js` and `./util` for `util.ts`, and a folder for its index.
      const names = [specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}/index.ts`];
      const urls = names.map((name) => new URL(name, context.parentURL).href);
      return next(urls.find((url) => sourceAt(url) !== undefined) ?? specifier, context);
    },
    load(url, context, next) {
      const source = sourceAt(url);
      return source === undefined ? next(url, context) : { format: 'module', source, shortCircuit: true };
    },
  });
  return () => hooks.deregister();
}

interface FetchRequest extends Pick<RequestInit, 'method' | 'redirect'> {
  url: string;
  headers: [string, string][];
  base64: string;
}

/** Answers requests for the guest's own loopback here, since the host would take them for its own. */
function withOwnLoopback(host: Runtime.Host): Runtime.Host {
  const directFetch = globalThis.fetch;
  return {
    ...host,
    async request(capability, input) {
      if (capability !== 'fetch') return host.request(capability, input);
      const { url, base64, ...init } = input as unknown as FetchRequest;
      if (!['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname)) return host.request(capability, input);
      const body = base64 ? Buffer.from(base64, 'base64') : undefined;
      const response = await directFetch(url, { ...init, body, signal: host.signal });
      const { status, statusText, headers } = response;
      const content = Buffer.from(await response.arrayBuffer()).toString('base64');
      return { status, statusText, url: response.url, headers: [...headers], base64: content };
    },
  };
}

export async function runTypedJob(
  runtime: typeof Runtime,
  job: Extract<Job, { kind: 'typed' }>,
  given: Runtime.Host,
): Promise<JobResult> {
  const host = job.ownLoopback ? withOwnLoopback(given) : given;
  sendOutput(host);
  globalThis.fetch = runtime.brokeredFetch(host);
  loadCompiled(job.compiled);
  return runtime.runTyped((await import(pathToFileURL(job.path).href)) as Runtime.TypedModule, job, host);
}

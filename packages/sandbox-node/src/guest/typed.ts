import type { Job, JobResult } from '@skillhelm/sandbox-core/internal';
import type * as Runtime from '@skillhelm/sandbox-core/internal/guest';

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
        const decoder = new TextDecoder();
        return (replacement ??= new Writable({
          write(chunk: Uint8Array, _encoding, done) {
            host.write(decoder.decode(chunk, { stream: true }), stream);
            done();
          },
        }));
      },
    });
  }
}

function loadCompiled(compiled: Record<string, string>): void {
  const sourceAt = (url: string): string | undefined =>
    url.startsWith('file:') ? compiled[fileURLToPath(url)] : undefined;
  registerHooks({
    resolve(specifier, context, next) {
      if (!specifier.startsWith('.') || !context.parentURL) return next(specifier, context);
      // TypeScript's own habits: `./util.js` and `./util` for `util.ts`.
      const url = new URL(specifier.replace(/(\.js)?$/, '.ts'), context.parentURL).href;
      return next(sourceAt(url) === undefined ? specifier : url, context);
    },
    load(url, context, next) {
      const source = sourceAt(url);
      return source === undefined ? next(url, context) : { format: 'module', source, shortCircuit: true };
    },
  });
}

export async function runTypedJob(
  runtime: typeof Runtime,
  job: Extract<Job, { kind: 'typed' }>,
  host: Runtime.Host,
): Promise<JobResult> {
  sendOutput(host);
  globalThis.fetch = runtime.brokeredFetch(host);
  if (job.compiled && Object.keys(job.compiled).length > 0) loadCompiled(job.compiled);
  return runtime.runTyped((await import(pathToFileURL(job.path).href)) as Runtime.TypedModule, job, host);
}

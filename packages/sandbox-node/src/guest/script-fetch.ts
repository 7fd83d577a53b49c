import type { Host } from '@skillhelm/sandbox-core/guest';

/** A `fetch` for command-line scripts that goes through the host. Its channel opens on first use. */
export function fetchThroughHost(runtimePath: string): void {
  let connecting: Promise<typeof fetch> | undefined;

  async function connect(): Promise<typeof fetch> {
    const [{ hostChannel }, { loadRuntime }] = await Promise.all([import('./channel.ts'), import('./typed.ts')]);
    const runtime = await loadRuntime(runtimePath);
    const { promise, resolve } = Promise.withResolvers<Host>();
    // The job ends with the process.
    runtime.serveJob(hostChannel(), (_job, host) => new Promise(() => resolve(host)));
    return runtime.brokeredFetch(await promise);
  }

  globalThis.fetch = async (input, init) => (await (connecting ??= connect()))(input, init);
}

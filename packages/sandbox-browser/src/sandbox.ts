import { SkillhelmError } from '@skillhelm/core';
import { skillPath, type Enforcement, type Sandbox } from '@skillhelm/sandbox-core';
import type { AssetOptions } from './assets.ts';
import { frameLauncher, lendFrame, sandboxClosed, workerLauncher, type Launcher } from './launchers.ts';
import { memoize } from './memoize.ts';
import type { Sessions } from './session/index.ts';

export interface BrowserSandboxOptions extends AssetOptions {
  /** The default is `iframe`. `worker` has the app's origin and is no security boundary: use it for trusted skills. */
  tier?: 'iframe' | 'worker';
  /** In a Worker, the `port` of the page's `lendFrame()`. With it the tier is `iframe`, whatever `tier` says. */
  frame?: MessagePort;
  /** Where the page downloads Python packages, once that is allowed. Both addresses must allow CORS. */
  packages?: {
    /** A Python registry's simple index, by default PyPI's. `false` uses none. */
    index?: string | URL | false;
    /** The folder of Pyodide's own distribution, for its builds of pandas, lxml, Pillow and others. By default none. */
    pyodide?: string | URL;
  };
}

const iframeIsolation: Enforcement = { tier: 'iframe', files: 'enforced', network: 'enforced' };
const workerIsolation: Enforcement = { tier: 'worker', files: 'none', network: 'patched' };

function chooseTier(options: BrowserSandboxOptions): [Enforcement, Launcher] {
  const { tier = 'iframe', frame } = options;
  if (frame) return [iframeIsolation, frameLauncher(() => ({ port: frame, close() {} }))];
  if (tier === 'worker') return [workerIsolation, workerLauncher()];
  if (tier !== 'iframe') {
    throw new SkillhelmError('INVALID_OPTION', `A browser has no sandbox tier "${String(tier)}".`, {
      remedy: 'Use iframe or worker.',
    });
  }
  if (typeof document !== 'undefined') return [iframeIsolation, frameLauncher(() => lendFrame(options))];
  throw new SkillhelmError('SANDBOX_UNAVAILABLE', 'A Worker cannot create the iframe that isolates scripts.', {
    remedy: "Pass the port of the page's lendFrame() as frame, or choose the tier worker for skills that you trust.",
  });
}

/** Creates the browser sandbox. Nothing is loaded, and no iframe is made, until a script is inspected or run. */
export function createBrowserSandbox(options: BrowserSandboxOptions = {}): Sandbox {
  const [isolation, launcher] = chooseTier(options);
  let loading: Promise<Sessions> | undefined;
  let isClosed = false;
  const load = memoize(async () => (await import('./session/index.ts')).createSessions(launcher, isolation, options));

  function sessions(): Promise<Sessions> {
    return isClosed ? Promise.reject(sandboxClosed()) : (loading = load());
  }

  return {
    isolation,
    runs: ['typed', 'script', 'shell'],
    locate: skillPath,
    describe: async () => (await import('./description.ts')).description,
    inspect: async (path, source) => (await sessions()).inspect(path, source),
    open: async (sessionOptions) => (await sessions()).open(sessionOptions),
    async close() {
      isClosed = true;
      await (await loading?.catch(() => undefined))?.close();
    },
  };
}

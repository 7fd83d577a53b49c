import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import { createGovernance } from '@skillhelm/governance';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import type { RunSummary } from '@skillhelm/state-journal';
import { createRunHandler } from '@skillhelm/ui-core';
import { projectGrants } from '@skillhelm/ui-core/internal';
import type { StudioApi } from './contract.ts';
import { governanceApi } from './governance.ts';
import { matches, pageOf } from './paging.ts';
import { revisionsApi } from './revisions.ts';
import { createRoutes } from './routes.ts';
import { createRuns, type RunOptions, type Runs } from './runs.ts';
import { loadProblems, skillsApi } from './skills.ts';

export interface StudioOptions extends RunOptions {
  /** By default, any free one. */
  port?: number;
  /** The name that decisions are offered under. The person can type another. */
  actor?: string;
  /** Takes the faults that the page is not told of. */
  onError?: (error: unknown) => void;
}

export interface Studio extends AsyncDisposable {
  /** With the token. Whoever has it can do all that Studio can. */
  url: string;
  /** Frees the port. The runtime is yours to close. */
  close(): Promise<void>;
}

// The one user is at this machine, so `artifactBytes` is the limit that speaks. JavaScript's longest string is not much more.
const maxBodyBytes = 400 * 1024 * 1024;

const needsPerson = ({ status, interrupted }: RunSummary): boolean =>
  status === 'waiting' || status === 'blocked' || interrupted !== undefined;

function createApi(runtime: NodeRuntime, runs: Runs, options: StudioOptions, signal: AbortSignal): StudioApi {
  const { project, journal, sandbox, settings } = runtime;
  const catalog = runtime.governor.wholeCatalog;
  const governance = createGovernance(runtime);
  let seen = { skills: catalog.list(), diagnostics: '', revision: 0 };

  function catalogRevision(): number {
    const [skills, diagnostics] = [catalog.list(), JSON.stringify(catalog.diagnostics())];
    if (skills !== seen.skills || diagnostics !== seen.diagnostics)
      seen = { skills, diagnostics, revision: seen.revision + 1 };
    return seen.revision;
  }

  return {
    ...skillsApi(catalog, project.limits),
    ...governanceApi(governance, signal),
    ...revisionsApi(governance),
    grants: () => projectGrants(runtime),
    async revokeGrant(grant) {
      await runtime.trust.revoke(grant);
    },
    async overview() {
      const quarantined = await governance.quarantined();
      const outcomes = Object.groupBy(loadProblems(catalog), ({ outcome }) => outcome);
      return {
        folder: project.folder,
        userHome: homedir(),
        roots: project.roots,
        model: settings.model ?? runtime.model?.id,
        sandbox: sandbox.isolation,
        actor: options.actor ?? '',
        hasDemo: options.demo !== undefined,
        catalogRevision: catalogRevision(),
        counts: {
          skills: catalog.list().length,
          skipped: outcomes.skipped?.length ?? 0,
          shadowed: outcomes.shadowed?.length ?? 0,
          openRuns: (await journal.list()).filter(needsPerson).length,
          candidates: (await governance.candidates()).length,
          quarantined: quarantined.length,
        },
      };
    },
    async runs({ start, status, text }) {
      const hasStatus = (run: RunSummary): boolean =>
        status === 'open' ? needsPerson(run) : !status || (run.status === status && !run.interrupted);
      return pageOf(
        (await journal.list()).filter((run) => hasStatus(run) && matches(text, run.title, run.runId)),
        start,
      );
    },
    startDemo: async () => ({ runId: await runs.startDemo() }),
  };
}

/** Serves Studio for a runtime, on loopback. */
export async function startStudio(runtime: NodeRuntime, options: StudioOptions = {}): Promise<Studio> {
  const { port = 0, onError = (error) => console.error('Studio:', error) } = options;
  const token = randomBytes(24).toString('base64url');
  const closing = new AbortController();
  const runs = createRuns(runtime, options);
  const routes = createRoutes({
    token,
    onError,
    api: createApi(runtime, runs, options, closing.signal),
    // The routes have checked the token. A run that closing cuts off can be resumed, and is no fault.
    handleRuns: createRunHandler(runs.runtime, {
      authorize: () => true,
      maxBodyBytes,
      detailedErrors: true,
      projectAccess: true,
      onError: (error) => closing.signal.aborted || onError(error),
    }),
  });

  const listener = getRequestListener(routes.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    await runs.close();
    throw new SkillhelmError('LISTEN_FAILED', `Cannot serve at port ${port}: ${toErrorInfo(cause).message}`, {
      remedy: 'Choose another port, or 0 for any free one.',
      cause,
    });
  }
  // Watching keeps the catalog fresh, and the page asks for it again by itself.
  const stopWatching = runtime.governor.wholeCatalog.watch(() => {});

  async function close(): Promise<void> {
    if (closing.signal.aborted) return;
    closing.abort();
    stopWatching();
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await Promise.all([closed, runs.close()]);
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`;
  return { url, close, [Symbol.asyncDispose]: close };
}

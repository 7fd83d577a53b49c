import { createCatalog, folderSource, type CatalogOptions } from '@skillhelm/catalog';
import {
  joinPath,
  makeFolder,
  resolveLimits,
  SkillhelmError,
  type Files,
  type Folder,
  type SkillSource,
  type ToolSource,
  type Workspace,
} from '@skillhelm/core';
import { opfsFiles } from '@skillhelm/core/opfs';
import type { Installer } from '@skillhelm/installer';
import { installedOrigins, wasInterrupted } from '@skillhelm/installer/origin';
import type { createEndpoints } from '@skillhelm/mcp-bridge';
import { createBrowserSandbox, type BrowserSandboxOptions } from '@skillhelm/sandbox-browser';
import { scriptAdvice, type Sandbox, type ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { indexedDbStore } from '@skillhelm/state-journal/indexeddb';
import { assembleRuntime, type CommonOptions, type Runtime } from '../assemble.ts';
import { checkCommonOptions } from '../check-options.ts';
import { scriptOptions, toolEquivalents } from '../tool-names.ts';
import type { InstallSettings } from '../facade.ts';
import { openTrustStore } from '../trust/store.ts';
import { removingWorkspaces } from '../workspaces.ts';
import { resolveAddress } from './addresses.ts';
import { withAutoResume } from './auto-resume.ts';
import { noEndpoints } from './no-endpoints.ts';
import type { RunFiles } from './run-files.ts';

export interface RuntimeOptions
  extends CommonOptions, Omit<BrowserSandboxOptions, 'tier'>, Pick<CatalogOptions, 'search'> {
  /** The app's skills, in order of precedence. Installed skills come after them, and a page's come last. */
  sources?: readonly SkillSource[];
  /** Names the IndexedDB database and the OPFS folder. Runtimes of one name share runs, grants and installed skills. */
  name?: string;
  /** Replaces OPFS, for workspaces, grants and installed skills. */
  files?: Files;
  /** A tier, by default `iframe`. Or a sandbox of your own, which is yours to close. */
  sandbox?: BrowserSandboxOptions['tier'] | Sandbox;
  /** `createEndpoints` of `skillhelm/mcp`, for an app that connects to MCP servers. Others build without the client. */
  mcp?: typeof createEndpoints;
  /** `false` leaves the runs that a reload or a closed tab interrupted to your own `resume`. */
  autoResume?: boolean;
}

function checkOptions({ name, model, ...others }: RuntimeOptions): void {
  const invalid = (message: string, remedy: string): Error => new SkillhelmError('INVALID_OPTION', message, { remedy });
  if (name !== undefined && !/^\w[\w.-]*$/.test(name)) {
    throw invalid(`${JSON.stringify(name)} cannot name a runtime's storage.`, 'Use letters, digits, "_", "." and "-".');
  }
  if (typeof model === 'string') {
    throw invalid(
      'A browser has no keys to open a model by name.',
      'Pass an AI SDK model that talks to your own server.',
    );
  }
  if ('roots' in others) {
    throw invalid('A browser has no roots to read skills from.', 'Pass sources: [bundleSource(…)] or [siteSource(…)].');
  }
}

async function openWorkspace(files: Files, path: string, privatePath: string): Promise<Workspace> {
  if (!(await files.stat(path))) await makeFolder({ files, path });
  return { files, path, fresh: true, privateFolder: { files, path: privatePath } };
}

function lazyScriptTools(options: ScriptToolsOptions): ToolSource {
  let source: ToolSource | undefined;
  async function load(): Promise<ToolSource> {
    const { scriptTools } = await import('./script-tools.ts');
    return (source ??= scriptTools(options));
  }
  return {
    tools: async (scope) => (source ?? (await load())).tools(scope),
    instructions: async (run) => (await load()).instructions?.(run) ?? '',
    download: options.network === false ? undefined : async (...file) => (await load()).download!(...file),
  };
}

function installedSource({ files, path }: Folder, { limits }: RuntimeOptions): SkillSource {
  const listedOrigin = installedOrigins(files);
  // Nothing here was written by the app's author, so a folder that the lock file misses is not local either.
  const originOf: typeof listedOrigin = async (folder) => (await listedOrigin(folder)) ?? { kind: 'installed' };
  return folderSource({ files, roots: [{ path, optional: true }], originOf, limits });
}

/** Creates a browser runtime: a journal in IndexedDB, workspaces and installed skills in OPFS, and scripts in an offline iframe. */
export async function createRuntime(options: RuntimeOptions = {}): Promise<Runtime & RunFiles> {
  checkCommonOptions(options);
  checkOptions(options);
  const { name = 'skillhelm', files = opfsFiles(), sources = [], search } = options;
  const limits = resolveLimits(options.limits);
  const home = `/${name}`;
  const installed = { files, path: joinPath(home, 'skills') };
  const workspacePath = (runId: string): string => joinPath(home, 'workspaces', runId);
  const privatePath = (runId: string): string => joinPath(home, 'private', runId);

  async function removeFolders(runId: string): Promise<void> {
    await files.remove(privatePath(runId));
    await files.remove(workspacePath(runId));
  }

  async function openInstaller(settings: InstallSettings = {}): Promise<Installer> {
    const { createInstaller } = await import('./installer.ts');
    const installer = createInstaller({ ...settings, files, dir: installed.path, limits });
    return { ...installer, add: (source, addOptions) => installer.add(resolveAddress(source), addOptions) };
  }

  // Where there is no OPFS, this says so now and not in the middle of a run.
  await files.stat(home);
  if (await wasInterrupted(installed)) {
    // A tab was closed during an install, which any call of the installer completes. The other skills load regardless.
    await (await openInstaller()).list().catch((error: SkillhelmError) => options.onNotice?.(error));
  }

  const [tier, ownSandbox] = typeof options.sandbox === 'string' ? [options.sandbox] : [undefined, options.sandbox];
  const sandbox = ownSandbox ?? createBrowserSandbox({ ...options, tier });
  const catalog = await createCatalog({
    sources: [...sources, installedSource(installed, options)],
    search,
    limits,
    locate: (skill) => sandbox.locate(skill),
    advise: (skill) => scriptAdvice(skill, { ...scriptOptions(options), sandbox }),
    toolEquivalents: toolEquivalents(options, sandbox),
  });
  const store = options.store ?? (await indexedDbStore({ name }));

  // The journal closes first, so that a script which is cut off counts as interrupted and not as failed.
  async function close(): Promise<void> {
    if (!options.store) await store.close();
    if (!ownSandbox) await sandbox.close();
  }

  try {
    const { runtime } = await assembleRuntime(options, {
      catalog,
      store,
      sandbox,
      trust: openTrustStore({ files, path: home }),
      workspace: ({ place }) => openWorkspace(files, workspacePath(place.owner), privatePath(place.owner)),
      // With settings they load now, so that a wrong one is reported here and not in the first run.
      scriptTools:
        options.scripts || options.toolNames ? (await import('./script-tools.ts')).scriptTools : lazyScriptTools,
      chosenTier: tier,
      createEndpoints: options.mcp ?? noEndpoints,
      async openInstaller(settings, governor) {
        const { governInstaller, scanCheck } = await import('./installer.ts');
        const installer = await openInstaller({ ...settings, checks: [...(settings.checks ?? []), scanCheck] });
        return governInstaller(installer, governor);
      },
      close,
    });
    const opened = { ...runtime, journal: removingWorkspaces(runtime.journal, removeFolders) };
    const host = { journal: runtime.journal, limits, folderOf: (id: string) => ({ files, path: workspacePath(id) }) };
    const loadFiles = async (): Promise<RunFiles> => (await import('./run-files.ts')).runFiles(host);
    return {
      ...(options.model && options.autoResume !== false ? withAutoResume(opened, options.onNotice) : opened),
      listFiles: async (...given) => (await loadFiles()).listFiles(...given),
      readFile: async (...given) => (await loadFiles()).readFile(...given),
      fork: async (...given) => (await loadFiles()).fork(...given),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

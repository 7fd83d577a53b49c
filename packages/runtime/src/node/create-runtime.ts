import { join } from 'node:path';
import { resolveLimits } from '@skillhelm/core/internal';
import { nodeFiles } from '@skillhelm/core/node';
import { createEndpoints, type EndpointConfig } from '@skillhelm/mcp-bridge/internal/endpoints';
import { startCommand } from '@skillhelm/mcp-bridge/internal/node/stdio';
import { keyVariables } from '@skillhelm/models/internal';
import { openModel } from '@skillhelm/models/providers';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { scriptAdvice } from '@skillhelm/sandbox-core/internal';
import { createNodeSandbox, nodeScriptTools, openEnvironments } from '@skillhelm/sandbox-node';
import { readVariables } from '@skillhelm/sandbox-node/internal';
import { createJournal } from '@skillhelm/state-journal';
import { assembleRuntime, type CommonOptions, type Runtime } from '../assemble.ts';
import { toolEquivalents } from '../tool-equivalents.ts';
import { openTrustStore } from '../trust/store.ts';
import { createAdmission } from './admission.ts';
import { openCatalog, type OpenCatalogOptions } from './catalog.ts';
import { openGivenSecrets } from './given-secrets.ts';
import { configuredGovernance } from './governor.ts';
import { openJournal, withWorkspaces } from './journal.ts';
import { addConfiguredServers } from './mcp-servers.ts';
import { prepareSkill, type Prepared, type PrepareOptions } from './prepare.ts';
import { openProject, type Project, type ProjectOptions } from './project.ts';
import { withSeals } from './seals.ts';
import { resolveSettings, storedSettings, type RunSettings } from './settings.ts';
import { keyRedactor, providerKeys, withoutKeys } from './without-keys.ts';
import { workspaceMethods, type WorkspaceMethods } from './workspace-methods.ts';
import { openWorkspaces } from './workspace.ts';

/** @stable */
export interface RuntimeOptions
  extends
    Omit<CommonOptions, 'model'>,
    Omit<RunSettings, 'model' | 'sandbox'>,
    ProjectOptions,
    Pick<OpenCatalogOptions, 'sources' | 'search' | 'embedder'> {
  /** Also takes `PROVIDER/ID`. By default, the one of `SKILLHELM_MODEL` or the configuration; `null` is for none. */
  model?: CommonOptions['model'] | string | null;
  /** A tier, by default `auto`: the strongest that starts. Or a sandbox of your own, which is yours to close. */
  sandbox?: RunSettings['sandbox'] | Sandbox;
  /** One that is open already, in place of `cwd`, `roots`, `home`, `journal` and `namespace`. @experimental */
  project?: Project;
  /** MCP servers to connect to, by name. They replace those of the configuration. */
  mcpServers?: Record<string, EndpointConfig>;
  /** Only your own servers write to the journal, so the approvals and workspaces that it records count on each. */
  trustJournal?: boolean;
  /** The run that the settings were taken from. It is refused once someone else has written to it. @internal */
  settingsOf?: string;
}

/** @stable */
export interface NodeRuntime extends Runtime, WorkspaceMethods {
  /** @experimental */
  readonly project: Project;
  /** What is in force, once options, variables and the configuration file are combined. */
  readonly settings: RunSettings;
  /** Installs a skill's declared packages ahead of its runs, and asks nobody. @experimental */
  prepare(skill: string, options?: PrepareOptions): Promise<Prepared>;
}

function noteUntrustedSettings({ untrustedConfig, configPath }: Project, { onNotice }: RuntimeOptions): void {
  const names = Object.keys(untrustedConfig).filter((name) => name !== 'baseUrl' && name !== 'governance');
  if (names.length === 0) return;
  const message = `Ignoring ${names.join(', ')} in ${configPath}. To use them, read the file and run "skillhelm trust --config".`;
  onNotice?.({ code: 'CONFIG_UNTRUSTED', message });
}

/** Skills from the disk, a SQLite journal in the user's state folder, and the strongest sandbox that starts. @stable */
export async function createRuntime(options: RuntimeOptions = {}): Promise<NodeRuntime> {
  const found = options.project ?? (await openProject(options));
  const project = options.store ? { ...found, namespace: options.store.namespace } : found;
  const [name, ownModel] = typeof options.model === 'string' ? [options.model] : [undefined, options.model];
  const [tier, ownSandbox] = typeof options.sandbox === 'string' ? [options.sandbox] : [undefined, options.sandbox];
  const settings = resolveSettings(
    { ...options, model: name, sandbox: tier },
    project,
    ownModel === undefined,
    options.cwd,
  );
  const limits = resolveLimits(settings.limits);
  noteUntrustedSettings(project, options);
  const variables = readVariables(settings.env ?? []);
  const unset = settings.env?.filter((variable) => !Object.hasOwn(variables, variable)) ?? [];
  if (unset.length > 0) {
    options.onNotice?.({ code: 'VARIABLE_UNSET', message: `Not set, so scripts do not get it: ${unset.join(', ')}.` });
  }
  const environments = openEnvironments(project.home);
  // The journal may hold the marker of a key that is not set here.
  const withheld = { ...Object.fromEntries([...keyVariables, ...unset].map((key) => [key, ''])), ...providerKeys() };
  const forScripts = { variables, withheld, environments, setEnv: settings.setEnv, checkNeeds: settings.checkNeeds };

  const connection = { baseUrl: settings.baseUrl, env: process.env, silenceSeconds: limits.modelSilenceSeconds };
  const named = settings.model
    ? await openModel(settings.model, { ...connection, settings: settings.modelSettings })
    : undefined;
  settings.baseUrl = named?.baseUrl;

  // The journal closes first, so that a script which is cut off counts as interrupted and not as failed.
  const opened: { close(): Promise<void> }[] = [];
  async function close(): Promise<void> {
    for (const part of opened) await part.close();
  }

  try {
    const sandbox =
      ownSandbox ?? (await createNodeSandbox({ tier: settings.sandbox, readOnly: [environments.folder] }));
    if (!ownSandbox) opened.push(sandbox);
    const { sources, search } = options;
    const cacheFolder = join(project.home, 'cache');
    const catalog = await openCatalog({
      cwd: project.folder,
      roots: project.roots,
      sources,
      search: { bodies: project.config.search?.bodies, ...search },
      embedder: options.embedder ?? project.config.search?.embedder,
      onError({ code, message, remedy }) {
        if (code === 'EMBEDDER_FAILED') options.onNotice?.({ code, message: `${message} ${remedy}` });
      },
      limits,
      cacheFolder,
      locate: (skill) => sandbox.locate(skill),
      advise: (skill) => scriptAdvice(skill, { ...options.scripts, sandbox }),
      toolEquivalents: toolEquivalents(options, sandbox),
    });
    const store = withSeals(options.store ?? (await openJournal(project)).store);
    if (!options.store) opened.unshift(store);

    const workspaces = openWorkspaces(project, { store, limits, variables });
    const history = openGivenSecrets(project, createJournal(store));
    const { admit, guard } = createAdmission({ ...options, store, project, workspace: settings.workspace });
    const runtime = await assembleRuntime(
      { ...options, ...settings, model: ownModel ?? named, admit },
      {
        catalog,
        sandbox,
        scriptTools: (common) => nodeScriptTools({ ...common, ...forScripts, history }),
        createEndpoints: (common) => createEndpoints({ ...common, startCommand }),
        store: withoutKeys(store, variables, options.onNotice),
        trust: openTrustStore({ files: nodeFiles(), path: project.stateFolder }),
        governor: { ...configuredGovernance(project), redact: (value) => keyRedactor()?.json(value) ?? value },
        workspace: ({ place }) => workspaces.open(place),
        trialWorkspace: ({ runId }) => workspaces.scratch(runId),
        chosenTier: settings.sandbox,
        openInstaller: async (given, governor) =>
          (await import('./installer.ts')).openInstaller(given, { project, governor, options }),
        settings: storedSettings(settings),
        close,
      },
    );
    opened.push(runtime.endpoints);
    const statuses = await (options.mcpServers
      ? Promise.all(Object.entries(options.mcpServers).map(([server, config]) => runtime.endpoints.add(server, config)))
      : addConfiguredServers(runtime.endpoints, project));
    for (const { error } of statuses) {
      if (error) options.onNotice?.({ code: error.code, message: `${error.message} ${error.remedy ?? ''}`.trim() });
    }
    const { journal, storedSettings: stored } = runtime;
    const methods = workspaceMethods({ journal, workspaces: guard(workspaces), project, settings: stored });
    return {
      ...runtime,
      journal: withWorkspaces(runtime.journal, project),
      project,
      settings,
      prepare: (skill, given) =>
        prepareSkill({ catalog: runtime.catalog, environments, sandbox, limits, cwd: options.cwd }, skill, given),
      ...methods,
      async fork(runId, given) {
        const fork = await methods.fork(runId, given);
        await history.inherit(fork.runId, runId);
        return fork;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

import { checkOptionKinds } from '@skillhelm/agent-loop/internal';
import type { Agent } from '@skillhelm/agent-loop';
import { join } from 'node:path';
import { resolveLimits, type JsonObject } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { createEndpoints, type EndpointConfig } from '@skillhelm/mcp-bridge/endpoints';
import { startCommand } from '@skillhelm/mcp-bridge/node/client';
import { keyVariables } from '@skillhelm/models';
import { openModel } from '@skillhelm/models/providers';
import { scriptAdvice, type Sandbox } from '@skillhelm/sandbox-core';
import { createNodeSandbox, createRedactor, nodeScriptTools, openEnvironments } from '@skillhelm/sandbox-node';
import { readVariables } from '@skillhelm/sandbox-node/internal';
import { createJournal, newRunId } from '@skillhelm/state-journal';
import { assembleRuntime, type CommonOptions, type Runtime } from '../assemble.ts';
import { checkCommonOptions } from '../check-options.ts';
import { scriptOptions, toolEquivalents } from '../tool-names.ts';
import { openTrustStore } from '../trust/store.ts';
import { createAdmission } from './admission.ts';
import { borrowMissingSkills } from './borrowed-skills.ts';
import { openCatalog, type OpenCatalogOptions } from './catalog.ts';
import { eraseOwner } from './erase.ts';
import { openGivenSecrets } from './given-secrets.ts';
import { configuredGovernance } from './governor.ts';
import { openJournal, withWorkspaces } from './journal.ts';
import { addConfiguredServers } from './mcp-servers.ts';
import { prepareSkill, type Prepared, type PrepareOptions } from './prepare.ts';
import { openProject, type Project, type ProjectOptions } from './project.ts';
import { tenantFolder } from './run-folders.ts';
import { withSeals } from './seals.ts';
import { openSecrets, type Secrets } from './secrets.ts';
import { chooseModel, recordable, resolveSettings, type RunSettings } from './settings.ts';
import { showingFolder } from './shown-folder.ts';
import type { TenantOptions } from './tenant-options.ts';
import { tenantSkills } from './tenant-skills.ts';
import { createTenants, noTenants, type Tenancy, type TenantRuntime } from './tenants.ts';
import { keyRedactor, providerKeys, withoutKeys } from './without-keys.ts';
import { workspaceMethods, type WorkspaceMethods } from './workspace-methods.ts';
import { openWorkspaces } from './workspace.ts';

export interface RuntimeOptions
  extends
    Omit<CommonOptions, 'model' | 'tenant'>,
    Omit<RunSettings, 'model' | 'sandbox'>,
    ProjectOptions,
    Pick<OpenCatalogOptions, 'sources' | 'search' | 'embedder'> {
  /** Also takes `PROVIDER/ID`. By default, the one of `SKILLHELM_MODEL` or the configuration; `null` is for none. */
  model?: CommonOptions['model'] | string | null;
  /** A tier, by default `auto`: the strongest that starts. Or a sandbox of your own, which is yours to close. */
  sandbox?: RunSettings['sandbox'] | Sandbox;
  /** One that is open already, in place of `cwd`, `roots`, `home`, `journal` and `namespace`. */
  project?: Project;
  /** MCP servers to connect to, by name. They replace those of the configuration. */
  mcpServers?: Record<string, EndpointConfig>;
  /** Only your own servers write to the journal, so the approvals and workspaces that it records count on each. */
  trustJournal?: boolean;
  /** For the skills that mention them, like `env`, but given as values. They are never stored. */
  secrets?: Secrets;
  /** Gives the options of a tenant that `forTenant` is asked for without any, or nothing if there is no such tenant. */
  tenants?(id: string): TenantOptions | undefined | Promise<TenantOptions | undefined>;
  /** The run that the settings were taken from. It is refused once someone else has written to it. */
  settingsOf?: string;
}

export interface NodeRuntime extends Runtime, WorkspaceMethods {
  readonly project: Project;
  /** Options, variables and the configuration file combined, as each run records them: without provider options. */
  readonly settings: RunSettings;
  /** An agent with another model, over this runtime's runs, skills and sandbox. It needs no closing of its own. */
  withModel(model: NonNullable<RuntimeOptions['model']>): Promise<Agent & Pick<NodeRuntime, 'settings'>>;
  /** Installs a skill's declared packages ahead of its runs, and asks nobody. */
  prepare(skill: string, options?: PrepareOptions): Promise<Prepared>;
  /**
   * A runtime with its own skills, secrets, grants and runs, over this one's connections and sandbox. It stays open, and
   * later calls give the same one. Calling with `options` replaces it for the runs that are claimed from then on.
   */
  forTenant(id: string, options?: TenantOptions): Promise<TenantRuntime>;
  /** Cancels and deletes an owner's runs, with their files and memories. Gives the ids of the runs. */
  eraseOwner(owner: string): Promise<string[]>;
}

function noteUntrustedSettings({ untrustedConfig, configPath }: Project, { onNotice }: RuntimeOptions): void {
  const names = Object.keys(untrustedConfig).filter((name) => name !== 'baseUrl' && name !== 'governance');
  if (names.length === 0) return;
  const message = `Ignoring ${names.join(', ')} in ${configPath}. To use them, read the file and run "skillhelm trust --config".`;
  onNotice?.({ code: 'CONFIG_UNTRUSTED', message });
}

/** Creates a Node runtime: skills from the disk, a SQLite journal in the user's state folder, and the strongest sandbox that starts. */
export function createRuntime(options: RuntimeOptions = {}): Promise<NodeRuntime> {
  return openRuntime(options);
}

async function openRuntime(options: RuntimeOptions, tenancy?: Tenancy): Promise<NodeRuntime> {
  checkCommonOptions(options);
  checkOptionKinds(options, {
    cwd: 'a string',
    home: 'a string',
    workspace: 'a string',
    journal: 'a string',
    roots: 'an array of strings',
    env: 'an array of strings',
    setEnv: 'an object',
    mcpServers: 'an object',
  });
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
  if (!tenancy) noteUntrustedSettings(project, options);
  const variables = readVariables(settings.env ?? []);
  const unset = settings.env?.filter((variable) => !Object.hasOwn(variables, variable)) ?? [];
  if (unset.length > 0) {
    options.onNotice?.({ code: 'VARIABLE_UNSET', message: `Not set, so scripts do not get it: ${unset.join(', ')}.` });
  }
  const tenant = tenancy?.tenant;
  const secrets = openSecrets({
    secrets: options.secrets,
    fromEnvironment: variables,
    setEnv: settings.setEnv,
    tenant,
    journal: () => assembled.journal,
  });
  const ownHome = tenancy ? tenantFolder(project) : project.home;
  const environments = openEnvironments(ownHome);
  // The journal may hold the marker of a key that is not set here.
  const withheld = { ...Object.fromEntries([...keyVariables, ...unset].map((key) => [key, ''])), ...providerKeys() };
  const forScripts = {
    variables: ({ runId }: { runId: string }) => secrets.of(runId),
    share: tenancy,
    withheld,
    environments,
    setEnv: settings.setEnv,
    checkNeeds: settings.checkNeeds,
  };

  const connection = { env: process.env, silenceSeconds: limits.modelSilenceSeconds, settings: settings.modelSettings };
  const named = settings.model
    ? await openModel(settings.model, { ...connection, baseUrl: settings.baseUrl })
    : undefined;
  // Also one from the provider's variable, or a process that lacks that would resume the run at the provider's own servers.
  settings.baseUrl = named?.baseUrl;
  const recorded = recordable(settings);

  // The journal closes first, so that a script which is cut off counts as interrupted and not as failed.
  let assembled: Runtime;
  const opened: { close(): Promise<void> }[] = [];
  async function close(): Promise<void> {
    for (const part of opened) await part.close();
  }

  try {
    const sandbox =
      tenancy?.sandbox ?? ownSandbox ?? (await createNodeSandbox({ tier: settings.sandbox, image: settings.image }));
    if (!tenancy && !ownSandbox) opened.push(sandbox);
    const withPackages = showingFolder(sandbox, environments.folder);
    const { search } = options;
    const sources = [
      ...(options.sources ?? []),
      ...(tenancy ? [tenantSkills(tenancy.store, () => assembled.governor)] : []),
    ];
    const cacheFolder = join(ownHome, 'cache');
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
      advise: (skill) => scriptAdvice(skill, { ...scriptOptions(options), sandbox }),
      toolEquivalents: toolEquivalents(options, sandbox),
    });
    const store = withSeals(tenancy?.store ?? options.store ?? (await openJournal(project)).store);
    if (!options.store) opened.unshift(store);

    const workspaces = openWorkspaces(project, { store, limits, secretsOf: secrets.of });
    const history = openGivenSecrets(project, createJournal(store), variables);
    const { admit: checkRun, guard } = createAdmission({ ...options, store, project, workspace: settings.workspace });
    const admit: typeof checkRun = async (run, drive) => {
      await checkRun(run, drive);
      // Whoever only records a message for a worker needs neither.
      if (drive.defer) return;
      await secrets.hold(run);
      await borrowMissingSkills(run, assembled.governor, tenancy !== undefined);
    };
    const listeners = [secrets.listener, ...(options.listeners ?? [])];
    const { runtime, withModel } = await assembleRuntime(
      { ...options, ...settings, model: ownModel ?? named, admit, listeners, tenant },
      {
        catalog,
        sandbox,
        scriptTools: (common) => nodeScriptTools({ ...common, ...forScripts, sandbox: withPackages, history }),
        createEndpoints: (common) => createEndpoints({ ...common, startCommand }),
        store: withoutKeys(store, secrets.held, options.onNotice),
        trust: openTrustStore({ files: nodeFiles(), path: project.stateFolder, namespace: project.namespace }),
        governor: { ...configuredGovernance(project), redact: (value) => keyRedactor()?.json(value) ?? value },
        workspace: ({ place }) => workspaces.open(place),
        scratchWorkspace: ({ runId }) => workspaces.scratch(runId),
        // A remote sandbox is never a fallback, so passing one is choosing it.
        chosenTier: sandbox.isolation.tier === 'remote' ? 'remote' : settings.sandbox,
        openInstaller: async (given, governor) =>
          tenancy
            ? (await import('./tenant-installer.ts')).openTenantInstaller(given, { project, governor, store })
            : (await import('./installer.ts')).openInstaller(given, { project, governor, options }),
        settings: recorded,
        close,
      },
    );
    assembled = runtime;
    const tenants = tenancy
      ? noTenants
      : createTenants({ options, project, settings, store, sandbox, poolSize: limits.sandboxes, open: openRuntime });
    opened.unshift(tenants);
    opened.push(runtime.endpoints);
    const statuses = await (options.mcpServers
      ? Promise.all(Object.entries(options.mcpServers).map(([server, config]) => runtime.endpoints.add(server, config)))
      : addConfiguredServers(runtime.endpoints, project));
    for (const { error } of statuses) {
      if (error) options.onNotice?.({ code: error.code, message: `${error.message} ${error.remedy ?? ''}`.trim() });
    }
    const { journal } = runtime;
    const methods = workspaceMethods({
      journal,
      workspaces: guard(workspaces),
      project,
      settings: recorded,
      limits,
      secretsOf: async (runId) =>
        createRedactor([
          ...Object.entries({ ...providerKeys(), ...(await secrets.of(runId)) }),
          ...((await history.recall(runId)) ?? []),
        ]),
    });
    const recordedWith = ({ model, baseUrl }: RunSettings): JsonObject => recordable({ ...settings, model, baseUrl });
    const withFolders = withWorkspaces(journal, project);
    return {
      ...runtime,
      journal: withFolders,
      forTenant: tenants.forTenant,
      eraseOwner: (owner) => eraseOwner({ ...runtime, journal: withFolders }, owner),
      project,
      settings: recorded,
      async withModel(given) {
        if (typeof given !== 'string') return withModel(given, recordedWith({}));
        const { baseUrl } = chooseModel(
          [{ model: given }, { model: settings.model, baseUrl: options.baseUrl }],
          project,
        );
        const model = await openModel(given, { ...connection, baseUrl });
        return withModel(model, recordedWith({ model: given, baseUrl: model.baseUrl }));
      },
      prepare: (skill, given) =>
        prepareSkill(
          { catalog: runtime.catalog, environments, sandbox: withPackages, limits, cwd: options.cwd },
          skill,
          given,
        ),
      ...methods,
      async fork(runId, given) {
        const forkId = given?.runId ?? newRunId();
        const fork = await secrets.whileForking(runId, forkId, () => methods.fork(runId, { ...given, runId: forkId }));
        await history.inherit(fork.runId, runId);
        return fork;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

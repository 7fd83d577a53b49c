/// <reference lib="esnext.disposable" preserve="true" />
// The wiring that is the same on every host. Each host's `createRuntime` opens the parts and passes them here.
import { createAgent, type Agent, type AgentOptions, type BaseOptions } from '@skillhelm/agent-loop';
import type { Catalog } from '@skillhelm/catalog';
import { resolveLimits, type JsonObject, type Limits, type Model, type ToolSource } from '@skillhelm/core';
import {
  openGovernor,
  type GovernanceSettings,
  type Governor,
  type GovernorOptions,
} from '@skillhelm/governance/governor';
import type { Endpoints, EndpointsOptions } from '@skillhelm/mcp-bridge';
import { toModel, type LanguageModel, type ModelSettings } from '@skillhelm/models';
import type { Sandbox, ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { createJournal, type Journal, type JournalStore } from '@skillhelm/state-journal';
import { createFacade, type Facade, type InstallSettings, type OpenInstaller } from './facade.ts';
import { checkIntegrity } from './integrity.ts';
import { scriptOptions, type RuntimeToolNames } from './tool-names.ts';
import { loopbackPorts } from './trust/hosts.ts';
import { defaultPolicy, type DefaultPolicyOptions } from './trust/policy.ts';
import type { TrustStore } from './trust/store.ts';

export interface Notice {
  code: string;
  message: string;
}

/** The options of `createRuntime` that every host has. */
export interface CommonOptions
  extends
    Omit<AgentOptions, 'model' | 'journal' | 'catalog' | 'workspace' | 'toolNames'>,
    Pick<DefaultPolicyOptions, 'allowNet' | 'repeatableNet' | 'allowPackages' | 'allowGit' | 'unlistedHosts'> {
  /** Any AI SDK language model, a `Model` or a function. Without one, scripts and tools can still be called. */
  model?: LanguageModel | Model | Model['reply'];
  /** Sent with each request to an AI SDK model. */
  modelSettings?: ModelSettings;
  /** Replaces the host's own store. It is yours to close. */
  store?: JournalStore;
  /** What the scripts of skills may use. */
  scripts?: Pick<ScriptToolsOptions, 'capabilities' | 'network'>;
  /** Renames built-in tools. */
  toolNames?: Partial<RuntimeToolNames>;
  /** For the facade's `install`. Its `checks` follow the validator's. */
  installer?: InstallSettings;
  /** The rules of review and quarantine. They replace those of the configuration. */
  governance?: Partial<GovernanceSettings>;
  /** Takes what the user should know, but that stops nothing. */
  onNotice?: (notice: Notice) => void;
}

export interface Runtime extends Agent, AsyncDisposable {
  readonly model: Model | undefined;
  readonly limits: Limits;
  readonly catalog: Catalog;
  readonly facade: Facade;
  /** Enforces quarantines and approvals on runs. To manage those, pass the runtime to `createGovernance`. */
  readonly governor: Governor;
  readonly journal: Journal;
  readonly sandbox: Sandbox;
  readonly trust: TrustStore;
  /** MCP servers, whose tools and skills every run is offered. */
  readonly endpoints: Endpoints;
  /** JSON that each new run records, so that another process can resume it. */
  readonly settings?: object;
  /** For an agent of your own over these skills, as in an evaluation. It lacks this one's host tools, MCP servers and governance. */
  baseOptions(skills: Catalog): BaseOptions;
  /** Ends every script and closes the journal. A run that is still at work rejects, and can be resumed later. */
  close(): Promise<void>;
}

export interface HostParts {
  catalog: Catalog;
  store: JournalStore;
  sandbox: Sandbox;
  scriptTools(options: ScriptToolsOptions): ToolSource;
  createEndpoints(options: EndpointsOptions): Endpoints;
  trust: TrustStore;
  governor?: Pick<GovernorOptions, 'settings' | 'untrustedSettings' | 'redact'>;
  workspace: NonNullable<AgentOptions['workspace']>;
  /** One that leaves nothing beside its own folder, which its user removes. By default, `workspace`. */
  scratchWorkspace?: AgentOptions['workspace'];
  /** The tier that the user asked for by name, if any. */
  chosenTier?: string;
  /** Stored with each new run. */
  settings?: JsonObject;
  /** Loads the installer, whose folder the catalog reads. */
  openInstaller: OpenInstaller;
  close(): Promise<void>;
}

export interface Assembled {
  runtime: Runtime;
  /** The runtime's agent with another model, whose new runs record `settings`. */
  withModel(
    this: void,
    model: NonNullable<CommonOptions['model']>,
    settings: JsonObject,
  ): Agent & { settings: JsonObject };
}

function recordingSettings(agent: Agent, settings: JsonObject | undefined): Agent {
  const withSettings = <Options extends { settings?: JsonObject }>(given?: Options): Options =>
    ({ ...given, settings: { ...settings, ...given?.settings } }) as Options;
  return {
    ...agent,
    run: (prompt, given) => agent.run(prompt, withSettings(given)),
    callTool: (name, input, given) => agent.callTool(name, input, withSettings(given)),
    activate: (name, given) => agent.activate(name, withSettings(given)),
    openToolset: (id, given) => agent.openToolset(id, withSettings(given)),
  };
}

export async function assembleRuntime(options: CommonOptions, parts: HostParts): Promise<Assembled> {
  const { modelSettings, allowNet = [], repeatableNet = [], policies = [] } = options;
  const { store, sandbox, trust, workspace, chosenTier } = parts;
  const settings = options.governance ?? parts.governor?.settings;
  const governor = await openGovernor({ ...parts.governor, store, catalog: parts.catalog, settings, checkIntegrity });
  const { catalog } = governor;
  const limits = resolveLimits(options.limits);
  const journal = createJournal(store);
  const endpoints = parts.createEndpoints({ catalog, limits });
  const adapter = { settings: modelSettings, silenceSeconds: limits.modelSilenceSeconds };
  const adapt = (given: NonNullable<CommonOptions['model']>): Model =>
    typeof given === 'function' ? { id: 'function', reply: given } : toModel(given, adapter);
  const model = options.model && adapt(options.model);
  const hostPorts = loopbackPorts([...allowNet, ...repeatableNet]);
  const hostPolicies = [defaultPolicy({ ...options, trust, chosenTier, upgrade: sandbox.upgrade }), ...policies];

  const baseOptions = (skills: Catalog): BaseOptions => ({
    model,
    limits,
    instructions: options.instructions,
    catalog: skills,
    // Our tools take a skill's name, so its path would only cost tokens and tell the provider about the user's folders.
    catalogPrompt: { location: false, ...options.catalogPrompt },
    tools: [parts.scriptTools({ ...scriptOptions(options), sandbox, catalog: skills, limits, hostPorts })],
    policies: hostPolicies,
    workspace: parts.scratchWorkspace ?? workspace,
  });

  const base = baseOptions(catalog);
  const ownOptions: AgentOptions = {
    ...options,
    ...base,
    model,
    journal,
    workspace,
    tools: [...base.tools, ...[options.tools ?? []].flat(), endpoints],
    policies: [governor.policy, ...base.policies],
    listeners: [
      governor.listener,
      (event) => {
        if (event.type !== 'skill.activated') return;
        for (const message of event.skill.warnings ?? [])
          options.onNotice?.({ code: 'RESTRICTION_NOT_ENFORCED', message });
      },
      ...(options.listeners ?? []),
    ],
  };
  const agent = recordingSettings(createAgent(ownOptions), parts.settings);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= agent
      .releaseToolsets()
      .then(() => parts.close())
      .finally(() => endpoints.close()));

  const runtime: Runtime = {
    ...agent,
    model,
    limits,
    catalog,
    facade: createFacade({
      governor,
      limits,
      run: (...given) => agent.run(...given),
      settings: options.installer,
      open: parts.openInstaller,
    }),
    governor,
    baseOptions,
    journal,
    sandbox,
    trust,
    endpoints,
    settings: parts.settings,
    close,
    [Symbol.asyncDispose]: close,
  };
  return {
    runtime,
    withModel: (other, recorded) => ({
      ...recordingSettings(createAgent({ ...ownOptions, model: adapt(other) }), recorded),
      settings: recorded,
    }),
  };
}

import type { PlanScope, ToolSource } from '@skillhelm/core';
import { isNativeTier, scriptTools, type NetworkAccess, type ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { createRequirementsCheck } from './requirements/check.ts';
import type { Environments } from './requirements/environments.ts';
import { explainOutput } from './requirements/explain.ts';
import { createMentions } from './requirements/mentions.ts';
import { createProvider } from './requirements/provide.ts';
import { createRunSecrets, type SecretHistory } from './requirements/run-secrets.ts';
import { redactTools } from './requirements/variables.ts';

type Hooks = 'createFetch' | 'check' | 'secrets' | 'redact' | 'redactedValues' | 'setUp' | 'explain' | 'explainFailure';

export interface NodeScriptToolsOptions extends Omit<ScriptToolsOptions, Hooks> {
  /** Secrets, for the scripts of skills that mention them. The values are redacted from all that the tools hand back. */
  variables?: Readonly<Record<string, string>> | ((scope: PlanScope) => Promise<Readonly<Record<string, string>>>);
  /** Plain settings, which every script gets as variables. They are not redacted. */
  setEnv?: Readonly<Record<string, string>>;
  /** Secrets that no script gets, but that are redacted too, such as a provider's key. */
  withheld?: Readonly<Record<string, string>>;
  /** Keeps a value redacted after its variable has changed. */
  history?: SecretHistory;
  /** Where skills' declared packages are installed. Give its `folder` to the sandbox as `readOnly`. */
  environments?: Environments;
  /** `false` starts a script even if it lacks a program or a variable that its skill declares. */
  checkNeeds?: boolean;
}

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

// One for each call, made at its first request.
const fetches = new WeakMap<NetworkAccess, Promise<Fetch>>();

async function loadFetch(network: NetworkAccess, signal: AbortSignal): Promise<Fetch> {
  const [gate, checked] = await Promise.all([import('./network/gate.ts'), import('./network/fetch.ts')]);
  return checked.createCheckedFetch(gate.createGate(network, { signal }));
}

function createFetch(network: NetworkAccess): Fetch {
  return async (url, init) => {
    // The broker's signal aborts when the guest has ended.
    const loading = fetches.get(network) ?? loadFetch(network, init.signal as AbortSignal);
    fetches.set(network, loading);
    return (await loading)(url, init);
  };
}

/** The script tools, with all that Node adds: checked connections, named variables, declared packages and requirements. */
export function nodeScriptTools(options: NodeScriptToolsOptions): ToolSource {
  const { sandbox, variables = {}, setEnv = {}, withheld = {}, history, environments, checkNeeds = true } = options;
  const requirements = checkNeeds ? createRequirementsCheck(sandbox) : undefined;
  // A remote machine sees no folder of the host's, and installs packages by itself.
  const isRemote = sandbox.isolation.tier === 'remote';
  const provide = environments && !isRemote ? createProvider(environments, options) : undefined;
  const secrets = createRunSecrets({ variables, withheld: Object.entries(withheld), history });
  const mentioned = createMentions();
  const { tier, network } = sandbox.isolation;
  const canInstall = isRemote ? network !== 'enforced' : isNativeTier({ tier }) && options.network !== false;
  const hasPip = canInstall || (tier === 'process' && options.network !== false);
  const tools = scriptTools({
    ...options,
    createFetch,
    check: async (program, scope) => requirements?.ahead(program, { ...setEnv, ...(await secrets.given(scope)) }),
    async secrets(program, skills, scope) {
      const given = await secrets.given(scope);
      const names = await mentioned(Object.keys(given), program, skills);
      return Object.fromEntries(Object.entries(given).filter(([name]) => names.includes(name)));
    },
    async explainFailure(program, skills, scope) {
      const given = Object.keys(await secrets.given(scope));
      const names = await mentioned(given, program, skills);
      const kept = given.filter((name) => !names.includes(name));
      if (kept.length === 0) return undefined;
      const who =
        program.kind === 'shell' ? 'neither the command nor an active skill mentions' : 'its skill does not mention';
      return `The program did not get ${kept.join(', ')}, which ${who}. A skill that needs a secret names it in its SKILL.md.`;
    },
    redact: async (output, scope) => (await secrets.redactor(scope)).bytes(output),
    redactedValues: async (scope) => (await secrets.redactor(scope)).values,
    async setUp(work) {
      const provided = await provide?.(work);
      await requirements?.inSession(work.program, work.session, provided?.env ?? {});
      return { ...provided, env: { ...provided?.env, ...setEnv } };
    },
    explain: (output) => explainOutput(output, { canInstall, hasPip, tier, upgrade: sandbox.upgrade }),
  });
  return redactTools(tools, secrets);
}

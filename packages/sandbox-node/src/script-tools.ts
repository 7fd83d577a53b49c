import type { ToolSource } from '@skillhelm/core';
import { scriptTools, type NetworkAccess, type ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { createNeedsCheck } from './needs/check.ts';
import type { Environments } from './needs/environments.ts';
import { explainOutput } from './needs/explain.ts';
import { createProvider } from './needs/provide.ts';
import { createRedactor } from './needs/redaction.ts';
import { redactTools } from './needs/variables.ts';

type Hooks = 'createFetch' | 'check' | 'secrets' | 'redact' | 'redactedValues' | 'setUp' | 'explain';

/** @stable */
export interface NodeScriptToolsOptions extends Omit<ScriptToolsOptions, Hooks> {
  /** What scripts get in their environment. The values are redacted from all that the tools hand back. */
  variables?: Readonly<Record<string, string>>;
  /** Where skills' declared packages are installed. Give its `folder` to the sandbox as `readOnly`. @experimental */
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

/**
 * The script tools, with all that Node adds: checked connections, named variables, declared packages and needs.
 * @stable
 */
export function nodeScriptTools(options: NodeScriptToolsOptions): ToolSource {
  const { sandbox, variables = {}, environments, checkNeeds = true } = options;
  const needs = checkNeeds ? createNeedsCheck(sandbox, variables) : undefined;
  const provide = environments && createProvider(environments, options);
  const redactor = createRedactor(variables);
  const canInstall = sandbox.isolation.tier === 'os' && options.network !== false;
  const tools = scriptTools({
    ...options,
    createFetch,
    check: async (program) => needs?.ahead(program),
    secrets: async () => ({ ...variables }),
    redact: (output) => redactor.bytes(output),
    redactedValues: () => redactor.values,
    async setUp(work) {
      const provided = await provide?.(work);
      await needs?.inSession(work.program, work.session, provided?.env ?? {});
      return provided ?? {};
    },
    explain: (output) => explainOutput(output, { canInstall }),
  });
  return redactTools(tools, variables);
}

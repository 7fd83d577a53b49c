import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { ToolSource } from '@skillhelm/core';
import { scriptTools } from '@skillhelm/sandbox-core';
import type { NetworkAccess, ScriptCall, ScriptToolsOptions } from '@skillhelm/sandbox-core';
import { guestFiles } from './guest-files.ts';
import { checkingNeeds } from './needs/check.ts';
import type { Environments } from './needs/environments.ts';
import { redactTools } from './needs/variables.ts';

/** @stable */
export interface NodeScriptToolsOptions extends Omit<ScriptToolsOptions, 'createFetch' | 'environment'> {
  /** What scripts get in their environment. The values are redacted from all that the tools hand back. */
  variables?: Readonly<Record<string, string>>;
  /** Where prepared packages are found. @experimental */
  environments?: Environments;
  /** `false` starts a script even if it lacks something that it declares or imports. */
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

function showPackages(folders: string[]): Required<Pick<ScriptCall, 'env' | 'mounts'>> {
  const below = (name: string): string[] => folders.map((folder) => join(folder, name)).filter(existsSync);
  const [python, node] = [below('python'), below('node_modules')];
  const env = {
    ...(python.length > 0 && { PYTHONPATH: python.join(delimiter) }),
    ...(node.length > 0 && {
      NODE_PATH: node.join(delimiter),
      NODE_OPTIONS: `--require ${JSON.stringify(guestFiles.packages)}`,
    }),
  };
  return { env, mounts: [...python, ...node, ...(node.length > 0 ? guestFiles.paths : [])] };
}

/**
 * The script tools, with all that Node adds: checked connections, named variables, prepared packages and needs.
 * @stable
 */
export function nodeScriptTools(options: NodeScriptToolsOptions): ToolSource {
  const { sandbox, variables = {}, environments, checkNeeds = true } = options;
  const tools = scriptTools({
    ...options,
    sandbox: checkNeeds ? checkingNeeds(sandbox) : sandbox,
    createFetch,
    async environment(skills) {
      const folders = await Promise.all(skills.map(async ({ name }) => environments?.find(name)));
      const { env, mounts } = showPackages(folders.filter((folder) => folder !== undefined));
      return { env: { ...variables, ...env }, mounts };
    },
  });
  return redactTools(tools, variables);
}

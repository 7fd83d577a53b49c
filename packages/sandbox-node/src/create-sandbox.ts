import { resolve } from 'node:path';
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { defaultCacheFolder } from './portable/snapshots.ts';
import { createScratch, type Scratch } from './processes/scratch.ts';
import type { Boundary } from './tiers/boundary.ts';
import { bubblewrap } from './tiers/bubblewrap.ts';
import { nodePermission } from './tiers/permission.ts';
import { spawnedSandbox } from './tiers/spawned.ts';
import { defaultBuiltins, inlineSandbox, workerSandbox } from './tiers/trusted.ts';

const tiers = ['auto', 'os', 'process', 'worker', 'inline'] as const;

/** @stable */
export interface NodeSandboxOptions {
  /** `auto`, the default, takes `os` if that really starts and else `process`. It never takes the other two. */
  tier?: (typeof tiers)[number];
  /** What makes the `os` tier. By default bubblewrap on Linux, and the optional peer sandbox-runtime elsewhere. */
  backend?: 'bubblewrap' | 'sandbox-runtime';
  /** How many guests may wait, started ahead of their calls. By default 2. */
  spares?: number;
  /** Where portable Python's snapshot is kept. By default `skillhelm` in the user's cache folder. */
  cacheFolder?: string;
  /** The built-in modules that a script may import in the `worker` tier, in place of `defaultBuiltins`. */
  builtins?: readonly string[];
  /** Puts every call to a person, whatever the policy allows. */
  forceApproval?: boolean;
  /** Hears why `auto` could not take `os`. */
  onFallback?(reason: SkillhelmError): void;
}

async function osBoundary(scratch: Scratch, { backend }: NodeSandboxOptions): Promise<Boundary> {
  if (backend === 'bubblewrap' || (!backend && process.platform === 'linux')) return bubblewrap(scratch);
  return (await import('./tiers/sandbox-runtime.ts')).sandboxRuntime(scratch);
}

async function start(scratch: Scratch, options: NodeSandboxOptions): Promise<Sandbox> {
  const { tier = 'auto', spares = 2, builtins = defaultBuiltins } = options;
  const cacheFolder = resolve(options.cacheFolder ?? defaultCacheFolder());
  if (tier === 'inline') return inlineSandbox(scratch);
  if (tier === 'worker') return workerSandbox(scratch, builtins);
  if (tier !== 'process') {
    try {
      return spawnedSandbox(await osBoundary(scratch, options), scratch, { spares, cacheFolder });
    } catch (error) {
      if (tier === 'os' || !isSkillhelmError(error)) throw error;
      options.onFallback?.(error);
    }
  }
  return spawnedSandbox(nodePermission(scratch), scratch, { spares, cacheFolder });
}

/**
 * Throws `SANDBOX_UNAVAILABLE` if the tier that was asked for cannot start. Close the sandbox when you are done.
 * @stable
 */
export async function createNodeSandbox(options: NodeSandboxOptions = {}): Promise<Sandbox> {
  if (options.tier !== undefined && !tiers.includes(options.tier)) {
    throw new SkillhelmError('INVALID_OPTION', `There is no sandbox tier named ${JSON.stringify(options.tier)}.`, {
      remedy: `Use one of: ${tiers.join(', ')}.`,
    });
  }
  const scratch = createScratch();
  try {
    return { ...(await start(scratch, options)), forceApproval: options.forceApproval };
  } catch (error) {
    await scratch.close();
    throw error;
  }
}

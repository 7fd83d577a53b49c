import { resolve } from 'node:path';
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { Sandbox } from '@skillhelm/sandbox-core';
import type { ContainerOptions } from './container/options.ts';
import { nodeProgram, otherRuntime } from './node-program.ts';
import { osBackend } from './os/backend.ts';
import { bubblewrap } from './os/bubblewrap.ts';
import { defaultCacheFolder } from './portable/snapshots.ts';
import { createScratch } from './processes/scratch.ts';
import type { Backend, SandboxServices } from './session/backend.ts';
import { nodeSandbox } from './session/sandbox.ts';
import { processBackend } from './tiers/permission.ts';
import { defaultBuiltins, inlineBackend, workerBackend } from './tiers/trusted.ts';

const tiers = ['auto', 'os', 'container', 'process', 'worker', 'inline'] as const;

export interface NodeSandboxOptions {
  /** `auto`, the default, takes the first of `os`, `container` and `process` that really starts. It never takes the other two. */
  tier?: (typeof tiers)[number];
  /** What makes the `os` tier. By default bubblewrap on Linux, and sandbox-runtime elsewhere. */
  backend?: 'bubblewrap' | 'sandbox-runtime';
  /** The image of the `container` tier: any that has a shell. With it, `auto` takes no other tier. By default the one of `skillhelm image build`. */
  image?: string;
  container?: ContainerOptions;
  /** Further folders of the host, which every guest may read at the same paths. */
  readOnly?: readonly string[];
  /** Where downloaded packages and portable Python's snapshot are kept. By default `skillhelm` in the user's cache folder. */
  cacheFolder?: string;
  /** The built-in modules that a script may import in the `worker` tier, in place of `defaultBuiltins`. */
  builtins?: readonly string[];
  /** Hears why `auto` could not take `os`. */
  onFallback?(reason: SkillhelmError): void;
}

async function startOs(services: SandboxServices, { backend }: NodeSandboxOptions): Promise<Backend> {
  if (backend === 'bubblewrap' || (!backend && process.platform === 'linux'))
    return osBackend(await bubblewrap(), services);
  return osBackend(await (await import('./os/sandbox-runtime.ts')).sandboxRuntime(services.scratch), services);
}

async function startContainer(services: SandboxServices, { image, container }: NodeSandboxOptions): Promise<Backend> {
  return (await import('./container/backend.ts')).containerBackend(services, image, container);
}

async function start(services: SandboxServices, options: NodeSandboxOptions): Promise<Backend> {
  const { tier = 'auto', builtins = defaultBuiltins } = options;
  // Now, and not at the first script.
  nodeProgram();
  if (tier === 'worker' && otherRuntime) {
    throw new SkillhelmError('SANDBOX_UNAVAILABLE', `The worker tier does not run under ${otherRuntime}.`, {
      remedy: 'Use the tier os or process.',
    });
  }
  if (tier === 'container' || (tier === 'auto' && options.image !== undefined))
    return startContainer(services, options);
  if (tier === 'inline') return inlineBackend(services);
  if (tier === 'worker') return workerBackend(services, builtins);
  if (tier !== 'process') {
    try {
      return await startOs(services, options);
    } catch (error) {
      if (tier === 'os' || !isSkillhelmError(error)) throw error;
      options.onFallback?.(error);
    }
    try {
      return await startContainer(services, options);
    } catch (error) {
      if (!isSkillhelmError(error, 'SANDBOX_UNAVAILABLE')) throw error;
    }
  }
  return processBackend(services);
}

/** Creates a Node sandbox, which the caller closes. Throws `SANDBOX_UNAVAILABLE` if the requested tier cannot start. */
export async function createNodeSandbox(options: NodeSandboxOptions = {}): Promise<Sandbox> {
  if (options.tier !== undefined && !tiers.includes(options.tier)) {
    throw new SkillhelmError('INVALID_OPTION', `There is no sandbox tier named ${JSON.stringify(options.tier)}.`, {
      remedy: `Use one of: ${tiers.join(', ')}.`,
    });
  }
  // Ignoring it would start scripts that the caller wants to be asked about.
  if ('forceApproval' in options && options.forceApproval) {
    throw new SkillhelmError('INVALID_OPTION', 'A sandbox does not take "forceApproval".', {
      remedy: 'Add a policy that answers { verdict: "ask" } to each permission of the kind "script".',
    });
  }
  const scratch = createScratch();
  const cacheFolder = resolve(options.cacheFolder ?? defaultCacheFolder());
  const services = { scratch, cacheFolder, readOnly: (options.readOnly ?? []).map((folder) => resolve(folder)) };
  try {
    let remedy: string | undefined;
    function onFallback(reason: SkillhelmError): void {
      remedy = reason.remedy;
      options.onFallback?.(reason);
    }
    const sandbox = nodeSandbox(await start(services, { ...options, onFallback }), services);
    const upgrade = sandbox.isolation.tier === 'process' ? remedy : undefined;
    return { ...sandbox, upgrade };
  } catch (error) {
    await scratch.close();
    throw error;
  }
}

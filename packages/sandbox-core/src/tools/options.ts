import type { Limits, OpenedSkill, SkillEntry, SkillOpener } from '@skillhelm/core';
import type { Capabilities } from '../broker.ts';
import type { NetworkAccess, Sandbox, ScriptCall } from '../port.ts';

/** @stable */
export interface ScriptToolNames {
  run: string;
  shell: string;
  read: string;
  write: string;
  list: string;
}

/** @stable */
export interface ScriptToolsOptions {
  sandbox: Sandbox;
  catalog: SkillOpener & { list(): readonly SkillEntry[] };
  limits?: Partial<Limits>;
  capabilities?: Capabilities;
  toolNames?: Partial<ScriptToolNames>;
  /** By default each connection is put to the policy. `false` refuses them all unasked. */
  network?: boolean;
  /** Makes the `fetch` behind `context.fetch`. The default asks `network` first, and follows no redirect. */
  createFetch?(network: NetworkAccess): (url: string, init: RequestInit) => Promise<Response>;
  /** Variables and read-only folders for a guest that runs these skills. */
  environment?(skills: readonly OpenedSkill[]): Promise<Pick<ScriptCall, 'env' | 'mounts'>>;
}

/** The options with their defaults filled in. */
export interface Settings extends ScriptToolsOptions {
  limits: Limits;
  toolNames: ScriptToolNames;
}

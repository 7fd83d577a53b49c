import { resolve } from 'node:path';
import type { Limits, SkillOpener } from '@skillhelm/core';
import type { Sandbox } from '@skillhelm/sandbox-core';
import type { Environments, Requirement } from '@skillhelm/sandbox-node';

export interface PrepareOptions {
  /** Further packages, which are remembered: Python requirements, `npm:NAME[@VERSION]`, or paths of wheels and tarballs. */
  with?: readonly string[];
  /** Only say what would be installed. */
  dryRun?: boolean;
  signal?: AbortSignal;
  /** Takes what pip and npm print. */
  onOutput?(this: void, text: string): void;
}

export interface Prepared {
  skill: string;
  packages: Omit<Requirement, 'file'>[];
  /** There was nothing to do. */
  upToDate: boolean;
  installed: boolean;
  /** Where the packages are, unless they are still to be installed. */
  folders: string[];
}

export async function prepareSkill(
  parts: { catalog: SkillOpener; environments: Environments; sandbox: Sandbox; limits: Limits; cwd?: string },
  name: string,
  { with: added = [], dryRun = false, signal, onOutput }: PrepareOptions = {},
): Promise<Prepared> {
  const { catalog, environments, sandbox, limits, cwd = '.' } = parts;
  const skill = await catalog.open(name);
  const extras = added.map((extra) => (/\.(whl|tgz)$/.test(extra) ? resolve(cwd, extra) : extra));
  const plan = await environments.plan(skill, { extras, sandbox });
  const { upToDate } = plan;
  const installed = !upToDate && !dryRun;
  if (installed) await plan.install({ sandbox, limits, signal, onOutput });
  const packages = plan.packages.map(({ registry, spec, from }) => ({ registry, spec, from }));
  return { skill: skill.name, packages, upToDate, installed, folders: upToDate || installed ? plan.folders : [] };
}

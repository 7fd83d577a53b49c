import { isRecord, SkillhelmError } from '@skillhelm/core';
import type { RuntimeOptions } from './create-runtime.ts';
import { resolvePath, type Project } from './project.ts';
import type { RunSettings } from './settings.ts';

/** The options that belong to the process. */
const shared = [
  'cwd',
  'home',
  'journal',
  'namespace',
  'project',
  'store',
  'sandbox',
  'image',
  'trustJournal',
  'settingsOf',
  'tenants',
] as const;

/** What one tenant would otherwise learn of another, or of the host. */
const notInherited = ['roots', 'sources', 'secrets', 'env', 'workspace', 'mcpServers', 'listeners'] as const;

/**
 * What is not given is the runtime's, except `roots`, `sources`, `secrets`, `env`, `workspace`, `mcpServers` and
 * `listeners`. `policies` add to the runtime's, and `limits` are merged with its.
 */
export type TenantOptions = Omit<
  RuntimeOptions,
  | 'cwd'
  | 'home'
  | 'journal'
  | 'namespace'
  | 'project'
  | 'store'
  | 'sandbox'
  | 'image'
  | 'trustJournal'
  | 'settingsOf'
  | 'tenants'
>;

export interface Parent {
  options: RuntimeOptions;
  project: Project;
  settings: RunSettings;
}

const withoutUndefined = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;

function checkOptions(own: TenantOptions): TenantOptions {
  const refused = isRecord(own as unknown)
    ? shared.find((name) => (own as RuntimeOptions)[name] !== undefined)
    : 'options';
  if (refused === undefined) return withoutUndefined(own);
  const message =
    refused === 'options' ? "A tenant's options are not an object." : `A tenant cannot have its own ${refused}.`;
  throw new SkillhelmError('INVALID_OPTION', message, {
    remedy: `Give ${shared.slice(0, 8).join(', ')} to createRuntime, and the rest to either.`,
  });
}

export function tenantOptions(
  { options, project, settings }: Parent,
  namespace: string,
  given: TenantOptions,
): RuntimeOptions {
  const own = checkOptions(given);
  // The configuration's grants arrive as options, which a tenant's can replace.
  const { allowNet, repeatableNet, allowPackages, allowGit, setEnv } = settings;
  const config = { ...project.config, policy: undefined, mcpServers: undefined };
  const roots = (own.roots ?? []).map((root) => resolvePath(options.cwd ?? '.', root));
  return {
    ...options,
    ...Object.fromEntries(notInherited.map((name) => [name, undefined])),
    // An endpoint goes with its model. With another, it would be sent the other's key.
    ...(own.model !== undefined && { baseUrl: undefined }),
    allowNet,
    repeatableNet,
    allowPackages,
    allowGit,
    setEnv,
    ...own,
    policies: [...(options.policies ?? []), ...(own.policies ?? [])],
    limits: { ...options.limits, ...withoutUndefined(own.limits ?? {}) },
    project: { ...project, config, roots, namespace },
    store: undefined,
  };
}

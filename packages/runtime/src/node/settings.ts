import { resolve } from 'node:path';
import { SkillhelmError, type JsonObject, type Limits } from '@skillhelm/core';
import type { ModelSettings } from '@skillhelm/models';
import { sandboxChoices, type SandboxChoice } from '../config/schema.ts';
import type { Project } from './project.ts';

/** The settings that a run records, so that another process can resume it. Each is also an option of `createRuntime`. */
export interface RunSettings {
  /** `PROVIDER/ID`. The key comes from the provider's usual variable. */
  model?: string;
  baseUrl?: string;
  modelSettings?: ModelSettings;
  /** Folders of skills, in order of precedence. They replace the default roots. */
  roots?: readonly string[];
  /** The working folder of every run, made if it is missing. By default, each run gets a fresh one. */
  workspace?: string;
  /** By default `auto`: the strongest tier that starts. */
  sandbox?: SandboxChoice;
  /** The image of the `container` tier: any that has a shell. With it, `auto` takes no other tier. */
  image?: string;
  allowNet?: readonly string[];
  repeatableNet?: readonly string[];
  allowPackages?: boolean;
  allowGit?: boolean;
  /** The names of secrets, for the skills that mention them. Each process reads the values anew, and redacts them. */
  env?: readonly string[];
  /** Plain variables, which every script gets. They are recorded with the run, and not redacted. */
  setEnv?: Readonly<Record<string, string>>;
  /** `false` starts a script even if it lacks a program or a variable that its skill declares. */
  checkNeeds?: boolean;
  limits?: Partial<Limits>;
}

const providerOf = (model: string): string | undefined => model.split('/')[0];

/** A base URL that stands beside a model is for that provider. With another, it would be sent the other's key. */
export function chooseModel(
  given: readonly RunSettings[],
  { config, untrustedConfig, configPath }: Project,
): RunSettings {
  const { SKILLHELM_MODEL, SKILLHELM_BASE_URL } = process.env;
  const layers: (RunSettings & { untrusted?: true })[] = [
    ...given,
    { model: SKILLHELM_MODEL || undefined, baseUrl: SKILLHELM_BASE_URL || undefined },
    config,
    { model: config.model, baseUrl: untrustedConfig.baseUrl, untrusted: true },
  ];
  const model = layers.find((layer) => layer.model)?.model;
  if (model === undefined) return {};
  const endpoint = layers.find((layer) => layer.baseUrl && providerOf(layer.model ?? model) === providerOf(model));
  if (!endpoint?.untrusted) return { model, baseUrl: endpoint?.baseUrl };
  // Leaving it out would send the request to the provider's own servers, which may be what the file is there to prevent.
  throw new SkillhelmError(
    'CONFIG_UNTRUSTED',
    `${configPath} names the model's endpoint, and is not trusted as it is now.`,
    {
      remedy: 'Read the file and run "skillhelm trust --config", or pass --base-url.',
    },
  );
}

function checkSandbox(name: string): SandboxChoice {
  if (sandboxChoices.includes(name as SandboxChoice)) return name as SandboxChoice;
  throw new SkillhelmError('INVALID_OPTION', `There is no sandbox tier "${name}".`, {
    remedy: `Use one of: ${sandboxChoices.join(', ')}.`,
  });
}

/** A name is a secret or plain, never both, and what is given beats the configuration file. */
function chooseVariables(given: RunSettings, { policy = {} }: Project['config']): Pick<RunSettings, 'env' | 'setEnv'> {
  const split = (lists: readonly string[] = []): string[] => lists.flatMap((names) => names.split(/ *, */));
  const plain = Object.keys(given.setEnv ?? {});
  const env = [...new Set([...split(given.env), ...split(policy.env).filter((name) => !plain.includes(name))])];
  const configured = Object.entries(policy.setEnv ?? {}).filter(([name]) => !split(given.env).includes(name));
  const setEnv = { ...Object.fromEntries(configured), ...given.setEnv };
  for (const [name, value] of Object.entries(setEnv)) {
    const isValid = /^[A-Za-z_]\w*$/.test(name) && typeof value === 'string' && !value.includes('\0');
    if (isValid && !env.includes(name)) continue;
    const problem = isValid ? 'is named both as a secret and as a plain variable' : 'is not a valid variable';
    throw new SkillhelmError('INVALID_OPTION', `${JSON.stringify(name)} ${problem}.`, {
      remedy: 'Give a secret as --env NAME, and a plain setting as --set-env NAME=VALUE.',
    });
  }
  return { env, ...(Object.keys(setEnv).length > 0 && { setEnv }) };
}

function mergeModelSettings({ modelSettings: given }: RunSettings, { config }: Project): ModelSettings | undefined {
  const { modelSettings, providerOptions } = config;
  const merged = { ...modelSettings, ...(providerOptions && { providerOptions }), ...given };
  return Object.keys(merged).length > 0 ? merged : undefined;
}

/** Resolves the settings: options override environment variables, which override the configuration file. */
export function resolveSettings(given: RunSettings, project: Project, needsModel: boolean, cwd = '.'): RunSettings {
  const { config } = project;
  const givenLimits = Object.entries(given.limits ?? {}).filter(([, value]) => value !== undefined);
  return {
    ...(needsModel && chooseModel([given], project)),
    modelSettings: mergeModelSettings(given, project),
    roots: project.roots,
    workspace: given.workspace === undefined ? undefined : resolve(cwd, given.workspace),
    sandbox: checkSandbox(given.sandbox ?? (process.env.SKILLHELM_SANDBOX || config.sandbox) ?? 'auto'),
    image: given.image ?? (process.env.SKILLHELM_IMAGE || config.image),
    allowNet: [...new Set([...(given.allowNet ?? []), ...(config.policy?.allowNet ?? [])])],
    repeatableNet: [...new Set([...(given.repeatableNet ?? []), ...(config.policy?.repeatableNet ?? [])])],
    allowPackages: given.allowPackages ?? config.policy?.allowPackages,
    allowGit: given.allowGit ?? config.policy?.allowGit,
    ...chooseVariables(given, config),
    checkNeeds: given.checkNeeds,
    limits: { ...config.limits, ...Object.fromEntries(givenLimits) },
  };
}

/** The settings to store with a run. Provider options may hold credentials and stay out. Infinity becomes the largest number. */
export function recordable(settings: RunSettings): JsonObject {
  const modelSettings = settings.modelSettings && { ...settings.modelSettings, providerOptions: undefined };
  const finite = (_: string, value: unknown): unknown => (value === Infinity ? Number.MAX_SAFE_INTEGER : value);
  return JSON.parse(JSON.stringify({ ...settings, modelSettings }, finite)) as JsonObject;
}

import { SkillhelmError } from './errors.ts';

/** The limits of a runtime. Each is described in docs/limits.md. */
export interface Limits {
  skillFileBytes: number;
  frontmatterBytes: number;
  readBytes: number;
  skillFiles: number;
  skillBytes: number;
  discoveryDepth: number;
  archiveFiles: number;
  archiveBytes: number;
  downloadIdleSeconds: number;
  scriptSeconds: number;
  scriptMemoryBytes: number;
  scriptOutputBytes: number;
  scriptProcesses: number;
  diskBytes: number;
  sandboxes: number;
  sandboxIdleSeconds: number;
  artifactBytes: number;
  checkpointFiles: number;
  checkpointFileBytes: number;
  checkpointBytes: number;
  carriedFiles: number;
  carriedBytes: number;
  inlineResultBytes: number;
  stateBytes: number;
  contextTokens: number;
  toolSeconds: number;
  steps: number;
  repeatedCalls: number;
  runSeconds: number;
  runTokens: number;
  childRuns: number;
  childDepth: number;
  modelRetries: number;
  modelSilenceSeconds: number;
}

const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;

/** The default of each limit. */
export const defaultLimits: Readonly<Limits> = Object.freeze({
  skillFileBytes: 2 * MiB,
  frontmatterBytes: 64 * KiB,
  readBytes: MiB,
  skillFiles: 10_000,
  skillBytes: 256 * MiB,
  discoveryDepth: 12,
  archiveFiles: 50_000,
  archiveBytes: 512 * MiB,
  downloadIdleSeconds: 60,
  scriptSeconds: 900,
  scriptMemoryBytes: 4 * GiB,
  scriptOutputBytes: 64 * MiB,
  scriptProcesses: 512,
  diskBytes: 10 * GiB,
  sandboxes: 16,
  sandboxIdleSeconds: 600,
  artifactBytes: 64 * MiB,
  checkpointFiles: 200_000,
  checkpointFileBytes: GiB,
  checkpointBytes: 4 * GiB,
  carriedFiles: 10_000,
  carriedBytes: 128 * MiB,
  inlineResultBytes: 32 * KiB,
  stateBytes: 64 * KiB,
  contextTokens: 100_000,
  toolSeconds: 300,
  steps: 100,
  repeatedCalls: 5,
  runSeconds: Infinity,
  runTokens: Infinity,
  childRuns: 20,
  childDepth: 2,
  modelRetries: 4,
  modelSilenceSeconds: 180,
});

/** The defaults with `overrides` on top. A misspelt or negative limit is refused, not ignored. */
export function resolveLimits(overrides: Partial<Limits> = {}): Limits {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(defaultLimits, name)) {
      throw new SkillhelmError('INVALID_OPTION', `There is no limit named "${name}".`, {
        remedy: `Use one of: ${Object.keys(defaultLimits).join(', ')}.`,
      });
    }
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new SkillhelmError('INVALID_OPTION', `The limit ${name} is ${JSON.stringify(value)}.`, {
        remedy: 'Give a number that is 0 or more.',
      });
    }
  }
  return { ...defaultLimits, ...Object.fromEntries(given) };
}

/** The error for an exceeded limit. `subject` starts the sentence: "The state", "notes/big.bin". */
export function limitExceeded(limit: keyof Limits, value: number, subject: string): SkillhelmError {
  return new SkillhelmError('LIMIT_EXCEEDED', `${subject} is over the limit ${limit} (${value}).`, {
    remedy: `Stay within it, or raise limits.${limit}.`,
    details: { limit, value },
  });
}

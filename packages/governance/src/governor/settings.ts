import { SkillhelmError } from '@skillhelm/core';

export interface GovernanceSettings {
  /** How many people must approve a candidate. At least 1, which is the default. */
  approvers: number;
  /** Whether an author's own approval counts. By default it does only where one approval is enough. */
  selfApproval: boolean;
  /** Whether installs and updates need approval too. */
  reviewInstalls: boolean;
  /** From 0 to 1. Above 0, approval needs an evaluation of the candidate that reaches it. */
  minPassRate: number;
  /** After how many runs in a row with a script that crashed or hit a limit a skill is quarantined. 0 is never. */
  quarantineAfterFailures: number;
}

export function resolveSettings(given: Partial<GovernanceSettings> = {}): GovernanceSettings {
  const { approvers = 1, reviewInstalls = false, minPassRate = 0, quarantineAfterFailures = 10 } = given;
  const isCount = (value: number, least: number): boolean => Number.isInteger(value) && value >= least;
  if (!isCount(approvers, 1) || !isCount(quarantineAfterFailures, 0) || !(minPassRate >= 0 && minPassRate <= 1)) {
    throw new SkillhelmError('INVALID_OPTION', `The governance settings ${JSON.stringify(given)} are out of range.`, {
      remedy: 'Give whole numbers for approvers (1 or more) and quarantineAfterFailures, and a minPassRate of 0 to 1.',
    });
  }
  const selfApproval = given.selfApproval ?? approvers === 1;
  return { approvers, selfApproval, reviewInstalls, minPassRate, quarantineAfterFailures };
}

/** Merges settings, taking from `wanted` only what is stricter than `base`. */
export function tighten(base: GovernanceSettings, wanted: Partial<GovernanceSettings> | undefined): GovernanceSettings {
  if (!wanted) return base;
  const other = resolveSettings({ quarantineAfterFailures: 0, ...wanted });
  const failures = [base.quarantineAfterFailures, other.quarantineAfterFailures].filter((count) => count > 0);
  return {
    approvers: Math.max(base.approvers, other.approvers),
    selfApproval: base.selfApproval && other.selfApproval,
    reviewInstalls: base.reviewInstalls || other.reviewInstalls,
    minPassRate: Math.max(base.minPassRate, other.minPassRate),
    quarantineAfterFailures: failures.length > 0 ? Math.min(...failures) : 0,
  };
}

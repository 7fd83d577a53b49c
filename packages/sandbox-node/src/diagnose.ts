import { defaultLimits, memoryFiles, SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { Enforcement, Program } from '@skillhelm/sandbox-core';
import { createNodeSandbox } from './create-sandbox.ts';
import { ownSkill } from './own-skill.ts';

const tiers = ['os', 'process', 'worker', 'inline'] as const;

/** @experimental */
export type TierReport = { tier: (typeof tiers)[number] } & (
  | ({ starts: true; runs: readonly Program['kind'][] } & Omit<Enforcement, 'tier'>)
  | { starts: false; reason: string; remedy?: string }
);

async function tryTier(tier: TierReport['tier']): Promise<TierReport> {
  const sandbox = await createNodeSandbox({ tier, spares: 0 });
  try {
    const path = 'answer.mjs';
    const skill = await ownSkill(path, 'export const run = () => true;\n');
    const { value, error, stderr } = await sandbox.run({
      program: { kind: 'typed', skill, path, input: {}, operationId: 'doctor' },
      workspace: { files: memoryFiles(), path: '/workspace', fresh: true },
      limits: defaultLimits,
    });
    if (value === true) return { ...sandbox.isolation, tier, starts: true, runs: sandbox.runs };
    throw new SkillhelmError('SANDBOX_FAILED', `A guest did not answer: ${stderr.trim() || error?.message}`, {
      remedy: 'Use another tier.',
    });
  } finally {
    await sandbox.close();
  }
}

/** Runs a real script in each tier, strongest first. @experimental */
export async function diagnoseTiers(): Promise<TierReport[]> {
  const reports: TierReport[] = [];
  for (const tier of tiers) {
    try {
      reports.push(await tryTier(tier));
    } catch (error) {
      const { message, remedy } = toErrorInfo(error);
      reports.push({ tier, starts: false, reason: message, remedy });
    }
  }
  return reports;
}

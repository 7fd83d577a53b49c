import { defaultLimits, memoryFiles, SkillhelmError, toErrorInfo } from '@skillhelm/core';
import { runProcess, type Enforcement, type Program } from '@skillhelm/sandbox-core';
import { createNodeSandbox } from './create-sandbox.ts';
import { ownSkill } from './own-skill.ts';

const tiers = ['os', 'container', 'process', 'worker', 'inline'] as const;

export type TierReport = { tier: (typeof tiers)[number] } & (
  | ({ starts: true; runs: readonly Program['kind'][] } & Omit<Enforcement, 'tier'>)
  | { starts: false; reason: string; remedy?: string }
);

async function tryTier(tier: TierReport['tier']): Promise<TierReport> {
  const sandbox = await createNodeSandbox({ tier });
  try {
    const path = 'answer.mjs';
    const skill = await ownSkill(path, 'export const run = () => true;\n');
    const workspace = { files: memoryFiles(), path: '/workspace', fresh: true };
    const session = await sandbox.open({ workspace, limits: defaultLimits });
    const program = { kind: 'typed', skill, path, input: {}, operationId: 'doctor' } as const;
    const { value, error, stderr } = await runProcess(session, program);
    if (value === true) return { ...sandbox.isolation, tier, starts: true, runs: sandbox.runs };
    throw new SkillhelmError('SANDBOX_FAILED', `A guest did not answer: ${stderr.trim() || error?.message}`, {
      remedy: 'Use another tier.',
    });
  } finally {
    await sandbox.close();
  }
}

/** Runs a real script in each tier, strongest first. */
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

// One run in a fresh workspace and a journal of its own, with nobody to ask and none of the host's own tools.
import { createAgent, type BaseOptions, type RunOptions } from '@skillhelm/agent-loop';
import { createCatalog, type Catalog } from '@skillhelm/catalog';
import {
  digestSkillFolder,
  isSecretFile,
  memoryFiles,
  resolveInside,
  toToolName,
  type FileContent,
  type Folder,
  type OpenedSkill,
  type Permission,
  type Policy,
  type SkillIdentity,
  type ToolCall,
} from '@skillhelm/core';
import { createJournal, memoryStore, newRunId, type RunResult } from '@skillhelm/state-journal';
import { copyFiles } from '../skill-files.ts';
import { outline } from '../governor/snapshots.ts';
import type { ModelHost } from '../host.ts';
import { reportingScripts, type ExecutedScript } from './executed.ts';

const resumesAfterStall = 3;

export interface Observation {
  result: RunResult;
  /** As the model made them, refused ones too. */
  calls: ToolCall[];
  /** What passed the checks and the policy, and started. */
  executed: { tools: string[]; scripts: ExecutedScript[] };
  activated: string[];
  /** What it asked a person for, in vain. */
  declined: Permission[];
  workspace: Folder;
  durationMs: number;
}

/** A copy of the skill without `evals/`, which holds the answers. The user can invoke it, whatever its frontmatter says. */
export async function forTrials(skill: OpenedSkill): Promise<OpenedSkill> {
  const isShown = (path: string): boolean => !path.startsWith('evals/') && !isSecretFile(path);
  const folder = { files: memoryFiles(), path: `/skills/${toToolName(skill.name)}` };
  await copyFiles(skill, folder, isShown);
  // Sandboxes keep copies by digest, and must not take this one for the whole skill.
  const digest = await digestSkillFolder(folder, { skillFiles: Infinity, skillBytes: Infinity });
  return {
    ...skill,
    digest,
    folder,
    files: skill.files.filter(isShown),
    skill: { ...skill.skill, userInvocable: true },
  };
}

/** Shows the host's policies the original skill's digest during a trial, since grants are bound to it. */
export function judgedAsOriginal(
  policies: readonly Policy[] = [],
  copy: SkillIdentity,
  original: SkillIdentity,
): Policy[] {
  const restore = <Skill extends SkillIdentity>(skill: Skill): Skill =>
    skill.digest === copy.digest ? { ...skill, digest: original.digest } : skill;
  return policies.map((policy) => ({
    decide: (request) =>
      policy.decide({
        ...request,
        skill: request.skill && restore(request.skill),
        activeSkills: request.activeSkills.map(restore),
      }),
    guard: (skills) => policy.guard?.(skills.map(restore)),
    sync: () => policy.sync?.(),
  }));
}

/** The skill under trial, ahead of those of `others`. */
export function trialCatalog(
  host: ModelHost,
  skill: OpenedSkill | undefined,
  others: Pick<Catalog, 'list' | 'open'>,
): Promise<Catalog> {
  const own = skill
    ? [{ ...outline(skill).summary, name: skill.name, origin: skill.origin, path: skill.folder.path }]
    : [];
  const skills = [...own, ...others.list().filter(({ name }) => name !== skill?.name)];
  return createCatalog({
    sources: [
      {
        scan: async () => ({ skills, diagnostics: [] }),
        open: async ({ name }) => (name === skill?.name ? skill : others.open(name)),
      },
    ],
    limits: host.limits,
    locate: (opened) => host.sandbox.locate(opened),
  });
}

/** The policy for trials: sandboxed scripts run without approval, and an unapproved skill gets no network, whatever was granted. */
export function trialPolicy(isUnapproved: boolean): Policy {
  return {
    decide({ permission }) {
      if (permission.kind === 'network' && isUnapproved)
        return { verdict: 'deny', reason: 'This skill has no network in an evaluation.' };
      if (permission.kind !== 'script') return undefined;
      return permission.filesEnforced && permission.networkEnforced ? { verdict: 'allow' } : undefined;
    },
  };
}

export interface TrialPlan extends Pick<RunOptions, 'signal'> {
  /** Each name is a path in the workspace. */
  files?: readonly FileContent[];
  prompt: string;
  isUnapproved: boolean;
  /** Asked after each step. */
  hasSeenEnough?: (seen: { steps: number; activated: readonly string[] }) => boolean;
}

/** Runs one trial. Its workspace lasts until `inspect` has ended. */
export async function runTrial<Result>(
  base: BaseOptions,
  plan: TrialPlan,
  inspect: (observation: Observation) => Result | Promise<Result>,
): Promise<Result> {
  const { prompt, files: inputs = [], signal } = plan;
  const runId = `eval-${newRunId()}`;
  const workspace = await base.workspace({
    runId,
    settings: undefined,
    place: { runId, owner: runId, persisted: false },
  });
  const calls: ToolCall[] = [];
  const executed: Observation['executed'] = { tools: [], scripts: [] };
  const activated: string[] = [];
  const declined: Permission[] = [];
  let steps = 0;
  try {
    // An attachment keeps only its bare name.
    const files = inputs.filter(({ name }) => !name.includes('/'));
    for (const { name, content } of inputs.filter((input) => !files.includes(input)))
      await workspace.files.write(await resolveInside(workspace, name), content);
    const agent = createAgent({
      ...base,
      journal: createJournal(memoryStore()),
      tools: base.tools.map((source) => reportingScripts(source, (script) => executed.scripts.push(script))),
      policies: [trialPolicy(plan.isUnapproved), ...base.policies],
      prompter: { ask: async () => null, reconcile: async () => ({ outcome: 'not-done' }) },
      askUser: false,
      workspace: () => workspace,
    });
    agent.listen((event) => {
      if (event.type === 'skill.activated') activated.push(event.skill.name);
      if (event.type === 'question.asked' && event.question.kind === 'authorize')
        declined.push(...event.question.permissions);
      const started = event.type === 'tool.started' && calls.findLast(({ id }) => id === event.callId);
      if (started) executed.tools.push(started.name);
      if (event.type !== 'model.replied') return;
      calls.push(...event.toolCalls);
      steps++;
    });
    const start = performance.now();
    const shouldPause = (): boolean => plan.hasSeenEnough?.({ steps, activated }) ?? false;
    let result = await agent.run(prompt, { runId, files, signal, shouldPause });
    // A slow local server keeps what it has read of a long prompt, and goes on from there.
    for (let left = resumesAfterStall; left > 0 && result.error?.code === 'MODEL_STALLED'; left--) {
      result = await agent.resume(runId, { signal, shouldPause });
    }
    signal?.throwIfAborted();
    return await inspect({
      result,
      calls,
      executed,
      activated,
      declined,
      workspace,
      durationMs: Math.round(performance.now() - start),
    });
  } finally {
    await workspace.files.remove(workspace.path);
  }
}

import type { BaseOptions } from '@skillhelm/agent-loop';
import type { Catalog } from '@skillhelm/catalog';
import {
  baseName,
  fromErrorInfo,
  joinPath,
  resolveInside,
  SkillhelmError,
  type ErrorInfo,
  type FileContent,
  type Folder,
  type Model,
  type OpenedSkill,
  type Permission,
} from '@skillhelm/core';
import { newRunId } from '@skillhelm/state-journal';
import { tokensOf } from '../ask-model.ts';
import type { Governor } from '../governor/governor.ts';
import type { ModelHost } from '../host.ts';
import { gradeTrial } from './grading.ts';
import { mean } from './statistics.ts';
import { readSuite } from './suite.ts';
import { scoresOf, summarize } from './summary.ts';
import { forTrials, judgedAsOriginal, runTrial, trialCatalog, type Observation, type TrialPlan } from './trial.ts';
import type { CaseResult, EvalCase, EvalSuite, EvaluationReport, Trial, TriggerResult } from './types.ts';

export interface EvaluationProgress {
  /** In runs. */
  done: number;
  total: number;
  /** The one that has just ended. */
  label: string;
}

export interface EvaluateOptions {
  /** Replaces the skill's own. */
  suite?: EvalSuite;
  /** Where the files of `suite` are, if not in the skill. */
  suiteFolder?: Folder;
  /** Only the cases with these ids, and no trigger queries. */
  cases?: readonly string[];
  /** By default 3. */
  repeats?: number;
  /** `false` leaves out the runs without the skill. */
  baseline?: boolean;
  /** How many runs at a time. By default 1. */
  concurrency?: number;
  /** By default, the model under trial. */
  judge?: Model;
  by?: string;
  signal?: AbortSignal;
  onProgress?: (progress: EvaluationProgress) => void;
}

interface Job {
  label: string;
  work(): Promise<void>;
}

// A model may search, or look at the workspace, before it picks a skill.
const triggerSteps = 3;

/** The model was not to be had, as opposed to having done badly. */
function outageOf({ result: { error } }: Observation): ErrorInfo | undefined {
  return error?.code.startsWith('MODEL_') &&
    !['MODEL_TRUNCATED', 'MODEL_REFUSED', 'MODEL_CONTEXT_FULL'].includes(error.code)
    ? error
    : undefined;
}

function chooseCases({ cases }: EvalSuite, ids: readonly string[] | undefined): EvalCase[] {
  const unknown = ids?.find((id) => !cases.some((known) => known.id === id));
  if (unknown === undefined) return cases.filter(({ id }) => ids?.includes(id) ?? true);
  throw new SkillhelmError('INVALID_OPTION', `There is no case ${unknown}.`, {
    remedy: `Use one of: ${cases.map(({ id }) => id).join(', ')}.`,
  });
}

/** A file gets its bare name in the workspace, unless the prompt gives its path or another has that name. */
async function inputsOf({ id, prompt, files }: EvalCase, folders: readonly Folder[]): Promise<FileContent[]> {
  const inputs: FileContent[] = [];
  for (const path of files) {
    let content: Uint8Array | undefined;
    for (const folder of folders) {
      for (const place of [path, joinPath('evals', path)]) {
        const real = await resolveInside(folder, place);
        if (!content && (await folder.files.stat(real))?.kind === 'file') content = await folder.files.read(real);
      }
    }
    if (!content) {
      throw new SkillhelmError('INVALID_EVALS', `Case ${id} needs the file ${path}, which is not there.`, {
        remedy: "Give its path from the skill's folder.",
      });
    }
    const keepsPath =
      prompt.includes(path) || files.some((other) => other !== path && baseName(other) === baseName(path));
    inputs.push({ name: keepsPath ? path : baseName(path), content });
  }
  return inputs;
}

async function runJobs(jobs: readonly Job[], { concurrency = 1, onProgress }: EvaluateOptions): Promise<void> {
  const waiting = [...jobs];
  let done = 0;
  async function worker(): Promise<void> {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      await job.work().catch((error: unknown) => {
        waiting.length = 0;
        throw error;
      });
      onProgress?.({ done: ++done, total: jobs.length, label: job.label });
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: Math.min(concurrency, jobs.length) }, worker));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** What the skill needs, directly or not. */
function dependenciesOf(skill: OpenedSkill, { wholeCatalog }: Governor): Set<string> {
  const needed = new Set(skill.skill.dependencies);
  for (const name of needed)
    for (const next of wholeCatalog.list().find((entry) => entry.name === name)?.dependencies ?? []) needed.add(next);
  return needed;
}

export async function evaluateSkill(
  skill: OpenedSkill,
  governor: Governor,
  host: ModelHost,
  options: EvaluateOptions,
): Promise<EvaluationReport> {
  const { repeats = 3, concurrency = 1, baseline = true, judge = host.model, signal } = options;
  if (![repeats, concurrency].every((count) => Number.isInteger(count) && count > 0)) {
    throw new SkillhelmError('INVALID_OPTION', `repeats is ${repeats} and concurrency is ${concurrency}.`, {
      remedy: 'Give whole numbers above 0.',
    });
  }
  const suite = options.suite ?? (await readSuite(skill));
  const chosen = chooseCases(suite, options.cases);
  const queries = options.cases ? [] : suite.triggers;
  const at = Date.now();

  const subject = await forTrials(skill);
  function optionsOver(skills: Catalog): BaseOptions {
    const base = host.baseOptions(skills);
    return { ...base, policies: judgedAsOriginal(base.policies, subject, skill) };
  }
  const needed = dependenciesOf(skill, governor);
  for (const { name } of governor.wholeCatalog.list())
    if (needed.has(name) && name !== skill.name) await governor.catalog.open(name);
  const catalogs = {
    withSkill: await trialCatalog(
      host,
      subject,
      governor.catalog.filter(({ name }) => needed.has(name)),
    ),
    without: await trialCatalog(
      host,
      undefined,
      governor.catalog.filter(() => false),
    ),
    triggers: await trialCatalog(host, subject, governor.catalog),
  };
  const isCleared = await governor.catalog.open(skill.name).then(
    ({ digest }) => digest === skill.digest,
    () => false,
  );
  const common = { signal, isUnapproved: !isCleared };

  const jobs: Job[] = [];
  const declined = new Map<string, Permission['kind']>();
  let totalTokens = 0;
  let hasReachedModel = false;
  let hasOutage = false;

  /** A model that has never answered is a wrong key or address, and no reason to go through every case. */
  function account(seen: Observation): ErrorInfo | undefined {
    const outage = outageOf(seen);
    if (outage && !hasReachedModel) throw fromErrorInfo(outage);
    hasReachedModel = true;
    hasOutage ||= outage !== undefined;
    totalTokens += tokensOf(seen.result);
    return outage;
  }

  async function toTrial(evalCase: EvalCase, withSkill: boolean, seen: Observation): Promise<Trial> {
    const { result, calls, durationMs } = seen;
    const facts = {
      withSkill,
      output: result.output,
      toolsCalled: calls.map(({ name }) => name),
      tokens: tokensOf(result),
      durationMs,
    };
    for (const { summary, kind } of seen.declined) declined.set(summary, kind);
    const outage = account(seen);
    if (outage) return { ...facts, error: outage.message, checks: [] };
    const { checks, judgeTokens } = await gradeTrial({ model: judge, limits: host.limits, signal }, evalCase, seen);
    totalTokens += judgeTokens;
    return { ...facts, checks };
  }

  const trials = chosen.map((): Trial[] => []);
  for (const [index, evalCase] of chosen.entries()) {
    const files = await inputsOf(evalCase, [options.suiteFolder ?? [], skill.folder].flat());
    const arms = Array.from({ length: repeats }, () => (baseline ? [true, false] : [true])).flat();
    for (const [place, withSkill] of arms.entries()) {
      const prompt = evalCase.prompt.replace(`/${skill.name} `, (found, start: number) => (start === 0 ? '' : found));
      // The space keeps a prompt that starts with a slash from naming a skill.
      const plan = {
        ...common,
        files,
        prompt: withSkill ? `/${skill.name} ${prompt}` : prompt.replace(/^\//, ' /'),
      };
      jobs.push({
        label: `case ${evalCase.id}, ${withSkill ? 'with' : 'without'} the skill`,
        work: () =>
          runTrial(
            optionsOver(catalogs[withSkill ? 'withSkill' : 'without']),
            plan,
            async (seen) => void ((trials[index] as Trial[])[place] = await toTrial(evalCase, withSkill, seen)),
          ),
      });
    }
  }

  const activations = queries.map((): number[] => []);
  for (const [index, { query }] of queries.entries()) {
    const hasSeenEnough: TrialPlan['hasSeenEnough'] = ({ steps, activated }) =>
      steps >= triggerSteps || activated.includes(skill.name);
    const plan = { ...common, prompt: query.replace(/^\//, ' /'), hasSeenEnough };
    const note = (seen: Observation): void => {
      if (!account(seen)) activations[index]?.push(Number(seen.activated.includes(skill.name)));
    };
    for (let repeat = 0; repeat < repeats; repeat++)
      jobs.push({
        label: `trigger query ${index + 1}`,
        work: () => runTrial(optionsOver(catalogs.triggers), plan, note),
      });
  }
  await runJobs(jobs, options);

  const cases = chosen.map(({ id, prompt }, index): CaseResult => {
    const own = trials[index] ?? [];
    const rate = (scores: number[]): number | null => (scores.length > 0 ? mean(scores) : null);
    return { id, prompt, withSkill: rate(scoresOf(own, true)), withoutSkill: rate(scoresOf(own, false)), trials: own };
  });
  const results = queries.flatMap((query, index): TriggerResult[] => {
    const rate = mean(activations[index] ?? []);
    return activations[index]?.length ? [{ ...query, rate, passed: rate >= 0.5 === query.shouldTrigger }] : [];
  });
  const lostTriggerRuns = queries.length * repeats - activations.flat().length;
  const checks = trials.flat().flatMap((trial) => trial.checks);
  return {
    format: 1,
    id: newRunId(),
    skill: skill.name,
    digest: skill.digest,
    at,
    model: host.model.id,
    ...(checks.some(({ method }) => method === 'model') && { judge: judge.id }),
    repeats,
    complete: chosen.length === suite.cases.length && !hasOutage && checks.every(({ passed }) => passed !== null),
    ...summarize(cases, results),
    ...(lostTriggerRuns > 0 && { lostTriggerRuns }),
    ...(declined.size > 0 && { declined: Array.from(declined, ([summary, kind]) => ({ kind, summary })) }),
    totalTokens,
    totalMs: Date.now() - at,
    cases,
    queries: results,
  };
}

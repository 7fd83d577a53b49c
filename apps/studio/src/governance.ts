import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { DependencyGraph, Governance } from '@skillhelm/governance';
import type { EvaluationJob, GovernanceApi, GraphView } from './contract.ts';
import { matches, pageOf } from './paging.ts';
import { pendingChange } from './revisions.ts';

const mostDrawn = 60;

/** The skills that have edges, nearest to `focus` first, for as many as a drawing can hold. */
function viewOf({ skills, cycles }: DependencyGraph, focus: string | undefined): GraphView {
  const connected = skills.filter(
    (skill) => skill.dependencies.length + skill.dependents.length + skill.missing.length > 0,
  );
  const byName = new Map(connected.map((skill) => [skill.name, skill]));
  const drawn = new Map<string, GraphView['skills'][number]>();
  for (const first of focus === undefined ? byName.keys() : [focus]) {
    const reached = new Set([first]);
    for (const name of reached) {
      const skill = byName.get(name);
      if (!skill || drawn.has(name) || drawn.size === mostDrawn) continue;
      drawn.set(name, skill);
      for (const next of [...skill.dependencies, ...skill.dependents]) reached.add(next);
    }
  }
  return {
    skills: [...drawn.values()],
    cycles: cycles.filter((cycle) => cycle.some((name) => drawn.has(name))),
    connected: connected.length,
  };
}

/** Studio's governance methods. `signal` aborts those that call a model. */
export function governanceApi(governance: Governance, signal: AbortSignal): GovernanceApi {
  let job: EvaluationJob | null = null;

  return {
    async candidates({ start, decided }) {
      const all = await governance.candidates({ status: 'all' });
      return pageOf(
        all.filter(({ status }) => decided === (status !== 'pending')),
        start,
      );
    },
    review: ({ reference, at }) => governance.review(reference, { at }),
    async propose(options, leaving = signal) {
      const base = options.name === undefined ? undefined : await pendingChange(governance, options.name);
      return governance.propose({ ...options, base: base?.digest, signal: AbortSignal.any([signal, leaving]) });
    },
    approve: ({ reference, by, reason }) => governance.approve(reference, { by, reason: reason || undefined }),
    reject: ({ reference, ...decision }) => governance.reject(reference, decision),

    versions: ({ name }) => governance.versions(name),
    diff: ({ name, ...digests }) => governance.diff(name, digests),
    rollback: ({ name, by, reason, to }) => governance.rollback(name, { by, to, reason: reason || undefined }),
    unpin: ({ name, by, reason }) => governance.unpin(name, { by, reason: reason || undefined }),

    quarantined: () => governance.quarantined(),
    quarantine: ({ name, ...decision }) => governance.quarantine(name, decision),
    release: ({ name, by, reason }) => governance.release(name, { by, reason: reason || undefined }),

    score: ({ reference }) => governance.score(reference),
    evaluations: async ({ name, start }) => pageOf(await governance.evaluations(name), start),
    evaluation: ({ id }) => governance.evaluation(id),
    evaluationJob: async () => job,
    async evaluate({ reference, by }) {
      if (job && !job.error && !job.reportId) {
        throw new SkillhelmError('EVALUATION_BUSY', `${job.reference} is still being evaluated.`, {
          remedy: 'Wait for it to end.',
        });
      }
      const started: EvaluationJob = (job = { reference });
      governance.evaluate(reference, { by, signal, onProgress: (progress) => (started.progress = progress) }).then(
        ({ id }) => (started.reportId = id),
        (error: unknown) => (started.error = toErrorInfo(error)),
      );
    },

    async audit({ start, action, text }) {
      const entries = await governance.audit({ action });
      return pageOf(entries.filter(({ skill, actor, reason }) => matches(text, skill, actor, reason)).reverse(), start);
    },
    verifyAudit: () => governance.verifyAudit(),
    graph: async ({ focus }) => viewOf(await governance.graph(), focus),
  };
}

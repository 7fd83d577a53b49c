import { SkillhelmError, toBytes, type Json } from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import type { Ledger } from '../governor/ledger.ts';
import { blobKey, checkFormat, keyOf, listRecords, putRecord } from '../governor/records.ts';
import type { EvaluationReport, EvaluationSummary } from './types.ts';

const reportKey = (id: string): string => blobKey(`evaluation/${id}`);

export function saveEvaluation(ledger: Ledger, report: EvaluationReport, by: string): Promise<void> {
  const { cases: _cases, queries: _queries, ...summary } = report;
  const { id, skill, digest, model, complete } = summary;
  const details = { id, model, complete, passRate: summary.withSkill.passRate?.value ?? null };
  return ledger.transact(async ({ seq }) => ({
    events: [{ action: 'skill.evaluated', actor: by, skill, digest, details }],
    records: [putRecord('evaluations', summary, keyOf(skill, String(seq).padStart(12, '0')))],
    blobs: [{ key: reportKey(id), bytes: toBytes(JSON.stringify(report)) }],
  }));
}

/** Lists the stored evaluations, newest first. */
export async function listEvaluations(
  store: JournalStore,
  name?: string,
  digest?: string,
): Promise<EvaluationSummary[]> {
  const all = (await listRecords(store, 'evaluations', name && keyOf(name))) as EvaluationSummary[];
  return all
    .filter((summary) => (digest ?? summary.digest) === summary.digest)
    .reverse()
    .sort((a, b) => b.at - a.at);
}

export async function readEvaluation(store: JournalStore, id: string): Promise<EvaluationReport> {
  const bytes = await store.getBlob(reportKey(id));
  if (bytes)
    return {
      format: 1,
      ...checkFormat<Omit<EvaluationReport, 'format'>>(JSON.parse(new TextDecoder().decode(bytes)) as Json),
    };
  throw new SkillhelmError('EVALUATION_NOT_FOUND', `There is no evaluation ${JSON.stringify(id)}.`, {
    remedy: '"skillhelm eval NAME --history" lists them.',
  });
}

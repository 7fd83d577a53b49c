import { SkillhelmError, type JsonObject, type OpenedSkill } from '@skillhelm/core';
import { validateFolder, type Verdict } from '@skillhelm/validator';
import { streamAudit, verifyAudit, type AuditFilter, type AuditVerification } from './audit.ts';
import { openContent, type CandidateContent } from './content.ts';
import { allCandidates, baseOf } from './decisions.ts';
import { diffSkill, type SkillDiff } from './diff.ts';
import type { EvaluateOptions } from './evaluation/evaluate.ts';
import { requireModel, type GovernanceHost } from './host.ts';
import { system } from './governor/ledger.ts';
import type { ProposeOptions } from './propose.ts';
import { listEvaluations, readEvaluation, saveEvaluation } from './evaluation/stored.ts';
import type { EvaluationReport, EvaluationSummary } from './evaluation/types.ts';
import { submitCandidate } from './governor/admission.ts';
import { getRecord, keyOf, type AuditEntry, type AuditHead, type Candidate } from './governor/records.ts';
import type { GovernanceSettings } from './governor/settings.ts';
import { openSnapshot } from './governor/snapshots.ts';
import { noUsage } from './governor/usage.ts';
import { dependencyGraph, type DependencyGraph } from './graph.ts';
import * as history from './history.ts';
import type { QuarantineInfo, Rollback, VersionInfo } from './history.ts';
import {
  matchesDigest,
  openCurrent,
  openReference,
  parseReference,
  required,
  type ActorOptions,
} from './references.ts';
import { approve, countedApprovals, findCandidate, approvalBlockers, reject, type Obstacle } from './review.ts';
import { scanSkill, type ScanFinding } from './scan/index.ts';
import { scoreParts, type Score } from './score.ts';

export interface CandidateInfo extends Candidate {
  /** How many more people must approve it. */
  approvalsNeeded: number;
}

export interface Review {
  candidate: CandidateInfo;
  /** Against the version that the catalog has, or had at the decision. For a new skill, against nothing. */
  diff: SkillDiff;
  validation: Verdict;
  findings: ScanFinding[];
  score: Score;
  /** Of this content, newest first. */
  evaluations: EvaluationSummary[];
  /** The reasons why the candidate cannot be approved yet. */
  obstacles: Obstacle[];
}

/** Every result but that of `open` is plain JSON. A `reference` is `NAME`, or `NAME@` and six or more digits of a digest. */
export interface Governance {
  settings(): GovernanceSettings;

  /** Has the model draft a candidate, from a description or from a completed run. */
  propose(options: ProposeOptions): Promise<CandidateInfo>;
  /** Makes a candidate of a skill that a person wrote or edited. With `name`, content of another name is refused. */
  submit(
    content: CandidateContent,
    options: { by: string; source?: JsonObject; name?: string },
  ): Promise<CandidateInfo>;
  /** Newest first. By default, the pending ones. */
  candidates(filter?: { status?: Candidate['status'] | 'all' }): Promise<CandidateInfo[]>;
  /** An earlier decision is found by its digest or, since one digest can be decided twice, by its candidate's `at`. */
  review(reference: string, options?: { at?: number }): Promise<Review>;
  /** Give the digest that the person saw: if the candidate has changed since, this throws `CANDIDATE_CHANGED`. */
  approve(reference: string, acting: ActorOptions): Promise<CandidateInfo>;
  reject(reference: string, acting: Required<ActorOptions>): Promise<CandidateInfo>;

  /** A skill, a stored version or a candidate, whether or not it may run. */
  open(reference: string): Promise<OpenedSkill>;
  /** Newest first. */
  versions(name: string): Promise<VersionInfo[]>;
  /** By default, from the previous version to the current one. */
  diff(name: string, digests?: { from?: string; to?: string }): Promise<SkillDiff>;
  /** Pins the previous version, or the digest `to`, and lifts an automatic quarantine. No file is touched. */
  rollback(name: string, acting: ActorOptions & { to?: string }): Promise<Rollback>;
  /** Ends a rollback, or takes an approved candidate out of the catalog. */
  unpin(name: string, acting: ActorOptions): Promise<void>;

  quarantine(name: string, acting: Required<ActorOptions>): Promise<QuarantineInfo>;
  release(name: string, acting: ActorOptions): Promise<void>;
  quarantined(): Promise<QuarantineInfo[]>;

  /** Oldest first. */
  audit(filter?: AuditFilter): Promise<AuditEntry[]>;
  streamAudit(filter?: AuditFilter): AsyncIterable<AuditEntry>;
  /** `head` is from an earlier verification. */
  verifyAudit(options?: { head?: AuditHead }): Promise<AuditVerification>;

  /** Runs the skill's cases and trigger queries, and stores the report. */
  evaluate(reference: string, options?: EvaluateOptions): Promise<EvaluationReport>;
  /** Newest first. */
  evaluations(name?: string): Promise<EvaluationSummary[]>;
  evaluation(id: string): Promise<EvaluationReport>;
  scan(reference: string): Promise<ScanFinding[]>;
  score(reference: string): Promise<Score>;
  /** Quarantined skills included. */
  graph(): Promise<DependencyGraph>;
}

/** Review, versions, audit, quarantine and evaluation over a runtime. */
export function createGovernance(host: GovernanceHost): Governance {
  const { governor } = host;
  const { ledger } = governor;
  const { store } = ledger;
  const open = (reference: string): Promise<OpenedSkill> => openReference(governor, reference);

  function describe(candidate: Candidate): CandidateInfo {
    const lacking = Math.max(1, governor.settings().approvers - countedApprovals(governor, candidate).length);
    return { ...candidate, approvalsNeeded: candidate.status === 'pending' ? lacking : 0 };
  }

  async function submit(skill: OpenedSkill, by: string, source?: JsonObject): Promise<CandidateInfo> {
    return describe(await submitCandidate(ledger, skill, { kind: 'skill', by: required(by, "author's name"), source }));
  }

  async function assess({
    name,
    digest,
    folder,
  }: OpenedSkill): Promise<Pick<Review, 'validation' | 'score' | 'evaluations'>> {
    const { valid, diagnostics } = await validateFolder(folder, {
      folder: name,
      otherSkills: governor.wholeCatalog.list(),
    });
    const validation = { valid, diagnostics };
    const evaluations = await listEvaluations(store, name, digest);
    const usage = (await getRecord(store, 'usage', keyOf(name, digest))) ?? noUsage;
    return { validation, evaluations, score: { name, digest, ...scoreParts(validation, evaluations, usage) } };
  }

  return {
    settings: () => governor.settings(),

    async propose(options) {
      const { draftSkill } = await import('./propose.ts');
      const { folder, source } = await draftSkill(governor, requireModel(host), options);
      return submit(await openContent(folder, { kind: 'generated', label: source.model }), options.by, source);
    },
    async submit(content, { by, source, name }) {
      const skill = await openContent(content, { kind: 'generated', label: by });
      if (name === undefined || name === skill.name) return submit(skill, by, source);
      throw new SkillhelmError('SKILL_INVALID', `This is a change to ${name}, but it names the skill ${skill.name}.`, {
        remedy: `Keep the line "name: ${name}". Under another name it would be a new skill.`,
      });
    },
    async candidates({ status = 'pending' } = {}) {
      await governor.sync();
      const all = await allCandidates(governor);
      return all.filter((candidate) => status === 'all' || candidate.status === status).map(describe);
    },
    async review(reference, { at } = {}) {
      const { name, version } = parseReference(reference);
      const isMeant = (other: Candidate): boolean =>
        (at ?? other.at) === other.at && (version === undefined || matchesDigest(other.digest, version));
      const candidate =
        (await allCandidates(governor, name)).find(isMeant) ?? (await findCandidate(governor, reference));
      const skill = await openSnapshot(store, candidate);
      const current = await openCurrent(governor, candidate.name);
      return {
        candidate: describe(candidate),
        diff: await diffSkill(await baseOf(governor, candidate, current), skill),
        ...(await assess(skill)),
        findings: await scanSkill(skill),
        obstacles: candidate.status === 'pending' ? await approvalBlockers(governor, candidate, current) : [],
      };
    },
    approve: async (reference, acting) => describe(await approve(governor, reference, acting)),
    reject: async (reference, acting) => describe(await reject(governor, reference, acting)),

    open,
    versions: (name) => history.listVersions(governor, name),
    async diff(name, { from, to } = {}) {
      const older = from ?? history.previousVersion(name, await history.listVersions(governor, name)).digest;
      const at = (digest: string): Promise<OpenedSkill> => open(`${name}@${digest.replace(/^.*@/, '')}`);
      return diffSkill(await at(older), await (to === undefined ? open(name) : at(to)));
    },
    rollback: (name, acting) => history.rollback(governor, name, acting),
    unpin: (name, acting) => history.unpin(governor, name, acting),

    quarantine: (name, acting) => history.quarantine(governor, name, acting),
    release: (name, acting) => history.release(governor, name, acting),
    quarantined: () => history.listQuarantined(governor),

    async audit(filter) {
      const entries: AuditEntry[] = [];
      for await (const entry of streamAudit(store, filter)) entries.push(entry);
      return entries;
    },
    streamAudit: (filter) => streamAudit(store, filter),
    verifyAudit: ({ head } = {}) => verifyAudit(store, head),

    async evaluate(reference, options = {}) {
      const { evaluateSkill } = await import('./evaluation/evaluate.ts');
      const report = await evaluateSkill(await open(reference), governor, requireModel(host), options);
      await saveEvaluation(ledger, report, options.by ?? system);
      return report;
    },
    evaluations: (name) => listEvaluations(store, name),
    evaluation: (id) => readEvaluation(store, id),
    scan: async (reference) => scanSkill(await open(reference)),
    score: async (reference) => (await assess(await open(reference))).score,
    async graph() {
      await governor.catalog.refresh();
      return dependencyGraph(governor.wholeCatalog.list());
    },
  };
}

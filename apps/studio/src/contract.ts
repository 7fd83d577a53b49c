// What the page may ask of its server, beyond the routes of `createRunHandler`. Both sides compile against it.
import type { SkillFileContent } from '@skillhelm/catalog';
import type { ErrorInfo, SkillEntry } from '@skillhelm/core';
import type {
  AuditEntry,
  AuditVerification,
  CandidateInfo,
  DependencyGraph,
  EvalCase,
  EvaluationProgress,
  EvaluationReport,
  EvaluationSummary,
  QuarantineInfo,
  Review,
  Rollback,
  Score,
  SkillDiff,
  VersionInfo,
} from '@skillhelm/governance';
import type { RunStatus, RunSummary } from '@skillhelm/state-journal';
import type { Grant } from '@skillhelm/ui-core';
import type { Finding } from '@skillhelm/validator';

export interface Page<Item> {
  items: Item[];
  start: number;
  size: number;
  total: number;
}

export interface Overview {
  /** The project's folder and the user's, by which the page shortens paths. */
  folder: string;
  userHome: string;
  roots: string[];
  model?: string;
  sandbox: { tier: string; files: string; network: string };
  /** The name that decisions are offered under. */
  actor: string;
  hasDemo: boolean;
  /** Grows whenever the catalog has changed. */
  catalogRevision: number;
  counts: Record<'skills' | 'skipped' | 'shadowed' | 'openRuns' | 'candidates' | 'quarantined', number>;
}

/** What is wrong with one file. Only the validator's findings have a position. */
export interface FileReport {
  path: string;
  outcome: 'skipped' | 'shadowed' | 'pinned' | 'loaded' | 'noted';
  /** The skill that loaded from it. */
  name?: string;
  findings: (Omit<Finding, 'line' | 'column'> & { line?: number })[];
  /** Findings beyond those given. */
  omitted: number;
  /** How many findings `fix` would resolve. */
  fixable: number;
}

export interface SkillDetail extends SkillEntry {
  digest: string;
  body: string;
  /** The frontmatter, less the name and the description. */
  fields: [name: string, value: string][];
  files: readonly string[];
  report: FileReport;
}

export interface EvaluationJob {
  reference: string;
  progress?: EvaluationProgress;
  error?: ErrorInfo;
  reportId?: string;
}

export interface GraphView extends Pick<DependencyGraph, 'skills' | 'cycles'> {
  /** Of all skills that need another or are needed. */
  connected: number;
}

export interface Decision {
  by: string;
  reason: string;
}

/** What a change starts from: the pending candidate, or else the skill. */
export interface ChangeBase {
  digest: string;
  /** The skill's own file comes first. */
  paths: string[];
  isPending: boolean;
  /** A new case goes into its folder, and needs no review. */
  takesCasesInPlace: boolean;
}

export interface FileEdit {
  path: string;
  /** The text that the edit began with. If the file differs by now, the edit is refused. */
  original: string;
  text: string;
}

export interface NewCase {
  prompt: string;
  /** Sentences for a model to judge. */
  expectations: string[];
  contains: string[];
}

type Named = { name: string };
type Referred = { reference: string };
type Paged = { start: number };

export interface SkillsApi {
  problems(input: Paged & { text?: string }): Promise<Page<FileReport>>;
  skill(input: Named): Promise<SkillDetail>;
  /** The skills that did not load from a folder of this name. */
  skipped(input: Named): Promise<FileReport[]>;
  skillFile(input: Named & { path: string }): Promise<SkillFileContent>;
  fix(input: { path: string }): Promise<{ fixed: number }>;
}

export interface RevisionsApi {
  changeBase(input: Named): Promise<ChangeBase>;
  editableFile(input: Named & { digest: string; path: string }): Promise<{ text: string }>;
  submitEdit(input: Named & Decision & { edits: FileEdit[] }): Promise<CandidateInfo>;
  cases(input: Named): Promise<EvalCase[]>;
  addCase(input: Named & NewCase & { by: string }): Promise<void>;
}

export interface GovernanceApi {
  candidates(input: Paged & { decided: boolean }): Promise<Page<CandidateInfo>>;
  review(input: Referred & { at?: number }): Promise<Review>;
  /** `signal` aborts when the page stops waiting. */
  propose(
    input: Partial<Named> & { by: string; description?: string; runId?: string },
    signal?: AbortSignal,
  ): Promise<CandidateInfo>;
  approve(input: Referred & Decision): Promise<CandidateInfo>;
  reject(input: Referred & Decision): Promise<CandidateInfo>;
  versions(input: Named): Promise<VersionInfo[]>;
  diff(input: Named & { from: string; to: string }): Promise<SkillDiff>;
  rollback(input: Named & Decision & { to: string }): Promise<Rollback>;
  unpin(input: Named & Decision): Promise<void>;
  quarantined(input: object): Promise<QuarantineInfo[]>;
  quarantine(input: Named & Decision): Promise<QuarantineInfo>;
  release(input: Named & Decision): Promise<void>;
  score(input: Referred): Promise<Score>;
  evaluations(input: Paged & Partial<Named>): Promise<Page<EvaluationSummary>>;
  evaluation(input: { id: string }): Promise<EvaluationReport>;
  /** Answers at once. `evaluationJob` follows it. */
  evaluate(input: Referred & { by: string }): Promise<void>;
  evaluationJob(input: object): Promise<EvaluationJob | null>;
  audit(input: Paged & { action?: string; text?: string }): Promise<Page<AuditEntry>>;
  verifyAudit(input: object): Promise<AuditVerification>;
  graph(input: { focus?: string }): Promise<GraphView>;
}

export interface StudioApi extends SkillsApi, RevisionsApi, GovernanceApi {
  grants(input: object): Promise<Grant[]>;
  revokeGrant(input: Pick<Grant, 'kind' | 'name'>): Promise<void>;
  overview(input: object): Promise<Overview>;
  runs(input: Paged & { status?: RunStatus | 'open'; text?: string }): Promise<Page<RunSummary>>;
  startDemo(input: object): Promise<{ runId: string }>;
}

export { verifyAuditEntries, type AuditFilter, type AuditVerification } from './audit.ts';
export type { CandidateContent } from './content.ts';
export { formatDiff, type FileDiff, type SkillDiff } from './diff.ts';
export type { EvaluateOptions, EvaluationProgress } from './evaluation/evaluate.ts';
export { toHtml } from './evaluation/reports/html.ts';
export { toJUnit } from './evaluation/reports/junit.ts';
export { toTables } from './evaluation/reports/table.ts';
export { parseEvalSuite } from './evaluation/suite.ts';
export { checkThresholds, type Thresholds } from './evaluation/threshold.ts';
export type { GovernanceHost } from './host.ts';
export type {
  EvalCheck,
  EvalCase,
  TriggerQuery,
  EvalSuite,
  CheckResult,
  Trial,
  Estimate,
  ArmSummary,
  TriggerSummary,
  EvaluationSummary,
  TriggerResult,
  CaseResult,
  EvaluationReport,
} from './evaluation/types.ts';
export { createGovernance, type CandidateInfo, type Governance, type Review } from './governance.ts';
export { openGovernor, type Governor, type GovernorOptions } from './governor/governor.ts';
export type { AuditAction, AuditEntry, AuditHead, VersionUsage } from './governor/records.ts';
export type { GovernanceSettings } from './governor/settings.ts';
export { label as versionLabel } from './governor/snapshots.ts';
export { toMermaid, type DependencyGraph } from './graph.ts';
export type { QuarantineInfo, Rollback, VersionInfo } from './history.ts';
export type { ProposeOptions } from './propose.ts';
export type { ActorOptions } from './references.ts';
export { scanSkill, scanCheck, type ScanFinding } from './scan/index.ts';
export type { Score, ScorePart } from './score.ts';
export type { Obstacle } from './review.ts';
export type { ScanRule } from './scan/rules.ts';

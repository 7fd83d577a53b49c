// For Skillhelm's own packages. No part of the API: any release may change it.
export { formatDiff } from './diff.ts';
export { caseFromRun, withCase } from './evaluation/from-run.ts';
export { parseSuiteJson, suitePath } from './evaluation/suite.ts';
export { toTables } from './evaluation/reports/table.ts';
export type { TrialHost } from './evaluation/trial.ts';
export { toMermaid } from './graph.ts';
export { copyFiles } from './skill-files.ts';

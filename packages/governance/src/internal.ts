// For Skillhelm's own packages. No part of the API: any release may change it.
export { caseFromRun, withCase } from './evaluation/from-run.ts';
export { parseSuiteJson, suitePath } from './evaluation/suite.ts';
export { copyFiles } from './skill-files.ts';

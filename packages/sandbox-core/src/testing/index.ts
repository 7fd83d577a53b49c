export { sandboxSuite, skipCases, type SandboxSuiteOptions } from './sandbox-suite.ts';
export type { SandboxFeatures, SandboxSubject } from './subject.ts';

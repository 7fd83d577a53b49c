export { filesSuite } from './files-suite.ts';
export { modelSuite, type ModelSubject } from './model-suite.ts';
export { policySuite, type PolicySubject } from './policy-suite.ts';
export { prompterSuite, type PrompterSubject } from './prompter-suite.ts';
export { defineSuite, type Expect, type Suite, type TestRunner } from './suite.ts';
export { toolSourceSuite, type ToolSourceSubject } from './tool-source-suite.ts';

// What can be told of a skill's requirements without a sandbox.
export { describeRequirements } from './describe.ts';
export { findUndeclaredImports } from './undeclared.ts';

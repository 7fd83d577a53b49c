// The packages that a skill declares, for a sandbox that installs them.
export { neededDeclarations, startedScripts } from './reach.ts';
export { readDeclarations, type Declaration } from './read.ts';

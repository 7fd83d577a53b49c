// The packages that a skill declares, for the hosts that install them.
export { neededDeclarations, startedScripts } from './reach.ts';
export { extraPackage, readDeclarations, readText, samples, type Declaration } from './read.ts';

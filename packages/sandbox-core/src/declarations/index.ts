// The packages that a skill declares, for the hosts that install them.
export { extraPackage, readText, samples } from './read.ts';

// The part that every runtime loads. The rest of the package is loaded only by those who review or evaluate.
export { openGovernor, type Governor, type GovernorOptions } from './governor.ts';
export type { GovernanceSettings } from './settings.ts';

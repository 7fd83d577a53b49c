// Loaded on first use, as a chunk of its own.
export { createInstaller } from '@skillhelm/installer';
export { scanCheck } from '@skillhelm/governance/scan';
export { governInstaller } from '../governed-installer.ts';

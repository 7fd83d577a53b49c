// For Skillhelm's own packages. No part of the API: any release may change it.
export { loadDraft, saveDraft } from './drafts.ts';
export { projectGrants } from './client/inspector.ts';
export {
  cacheShare,
  count,
  formatBytes,
  formatCost,
  formatDuration,
  formatNumber,
  humanize,
  reveal,
} from './format.ts';

// For Skillhelm's own packages. No part of the API: any release may change it.
export { deepestEvent } from './as-stored.ts';
export { checkClaimant } from './journal.ts';
export { fromEntry } from './layout.ts';
export { clearMessage, messageLength, requestText } from './transcript.ts';
export { totalTokens } from './usage.ts';
export { eraseMemoriesOf } from './memories.ts';

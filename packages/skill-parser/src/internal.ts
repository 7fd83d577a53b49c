// For Skillhelm's own packages. No part of the API: any release may change it.
export { fieldOf } from './fields.ts';
export { checkName } from './names.ts';
export { withDescription } from './revise.ts';
export { parserRevision } from './revision.ts';
export { withoutEnv } from './without-env.ts';

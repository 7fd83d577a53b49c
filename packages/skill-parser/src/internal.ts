// For Skillhelm's own packages. No part of the API: any release may change it.
export { withoutEnv } from './without-env.ts';

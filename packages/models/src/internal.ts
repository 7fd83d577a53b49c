// For Skillhelm's own packages. No part of the API: any release may change it.
export { toModel } from './language-model.ts';
export { keyVariables } from './key-variables.ts';

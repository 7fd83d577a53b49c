// For Skillhelm's own packages. No part of the API: any release may change it.
export { findPython } from './interpreters.ts';
export { readVariables } from './requirements/variables.ts';

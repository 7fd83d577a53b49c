// For Skillhelm's own packages. No part of the API: any release may change it.
export { findPython } from './interpreters.ts';
export { createRedactor } from './needs/redaction.ts';
export { readVariables } from './needs/variables.ts';
export { buildImage, containerfile } from './container/build.ts';

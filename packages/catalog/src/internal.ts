// For Skillhelm's own packages. No part of the API: any release may change it.
export { pluginReference } from './prompt/plugin-files.ts';
export { isCredentialPath } from './site/credentials.ts';

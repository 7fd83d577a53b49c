// For Skillhelm's own packages. No part of the API: any release may change it.
export { lazyFolder } from './site/lazy-folder.ts';
export { hasPluginFiles, pluginFolder, pluginReference } from './prompt/plugin-files.ts';
export { isCredentialPath } from './site/credentials.ts';
export { publishableFiles } from './site/publishable.ts';

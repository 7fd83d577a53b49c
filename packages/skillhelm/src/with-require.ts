// In an ES module that esbuild has bundled, CommonJS libraries such as `yaml` cannot load Node's own modules unless there
// is a global `require`. Only bundles for Node get this file (see write-assets.js), and only those of esbuild are changed.
try {
  require('node:process');
} catch (error) {
  if (String(error).includes('Dynamic require'))
    globalThis.require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
}

// Every size that CI holds, in bytes after gzip. They stop growth that nobody meant; the targets are in the benchmarks.

/** Minified builds for a browser, held by packages/skillhelm/test/browser-size.test.ts. */
export const bundleBudgets = {
  /** With `yaml`. */
  parser: 40_000,
  /** With its dependencies. */
  uiCore: 100_000,
  /** `ui-react` or `ui-vue`, beyond `ui-core` and the framework. */
  uiBinding: 10_000,
  /** What a page loads before its first run. */
  browserFirstLoad: 122_400,
  /** Without the sandbox's files and the model's provider. */
  browserRuntime: 277_000,
  /** The same with the installer. */
  browserRuntimeWithInstaller: 332_000,
  /** What a page needs to talk to a runtime in a Worker. */
  workerClient: 15_000,
};

// Most carry bundled libraries or an app.
const largeTarballs: Record<string, number> = {
  cli: 1_100_000,
  'sandbox-browser': 700_000,
  'sandbox-core': 500_000,
  'sandbox-node': 750_000,
  studio: 700_000,
  'ui-core': 320_000,
};

/** For the package in a folder of this name, held by `npm run lint:packages`. */
export const tarballBudget = (name: string): number => largeTarballs[name] ?? 250_000;

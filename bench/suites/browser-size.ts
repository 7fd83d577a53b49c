// The gzipped size of `skillhelm/browser` with the runtime, the Worker's two ends and both skill sources, minified by Vite.
// Every chunk of the build counts, also those that load on first use, and each is compressed alone.
// The sandbox's guest and engines, which the app serves as files, and the model's provider are no part of it.
// Nor is the MCP client, which is only in the build of an app that passes it in.
import { measureBrowserBuild, wholeRuntime } from '../../test-support/browser-size.ts';
import { report } from '../figure.ts';

const target = 150_000;
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const { total, initial, installer } = await measureBrowserBuild(wholeRuntime);
const withMcp = await measureBrowserBuild({ ...wholeRuntime, mcp: ['createEndpoints'] });
const client = await measureBrowserBuild({ browser: ['connectRuntime'] });

report({
  work: 'Browser runtime without engines and model provider: every chunk, gzipped',
  ours: `${kB(initial)} at the start, ${kB(total - installer - initial)} for the tools, the sandbox, search, validation and lock files, ${kB(installer)} for the first install`,
  result: kB(total),
  target: { text: `at most ${kB(target)}`, met: total <= target },
});
report({
  work: 'The same in an app that passes in the MCP client',
  ours: `${kB(withMcp.total - total)} more`,
  result: kB(withMcp.total),
});
report({
  work: "The page's client of a runtime in a Worker, gzipped",
  ours: kB(client.total),
  result: kB(client.total),
});

import { createJustBashSandbox } from '@ai-sdk/sandbox-just-bash';
import { defaultLimits } from '@skillhelm/core';
import { createNodeSandbox, createRemoteSandbox, freshWorkspace, toAiSdkSandbox } from '../src/index.ts';
import { removeTree } from '../src/workspace/tree.ts';
import { hasOsTier } from './subject.ts';

/** The round trip needs a guest with a /tmp of its own. */
export const hasRoundTrip = hasOsTier && process.platform === 'linux';

export const justBash = { create: () => createJustBashSandbox().createSession(), network: 'closed' } as const;

/** The round trip: each machine is a session of the os tier, as the AI SDK's type. `wrap` may change it. */
export async function roundTrip({ wrap = (machine) => machine, ...options } = {}) {
  const inner = await createNodeSandbox({ tier: 'os' });
  const sandbox = createRemoteSandbox({
    network: 'closed',
    folder: '/home/guest/remote',
    async create() {
      const workspace = freshWorkspace();
      const session = await inner.open({ workspace, limits: defaultLimits });
      const destroy = () => session.close().then(() => removeTree(workspace.path));
      return wrap({ ...toAiSdkSandbox(session), destroy });
    },
    ...options,
  });
  return { ...sandbox, close: () => sandbox.close().finally(() => inner.close()) };
}

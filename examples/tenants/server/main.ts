import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { createTemporalRuns } from 'skillhelm/temporal';
import { createApp } from './app.ts';
import { openRuntime } from './runtime.ts';

const { PORT = '3000', TEMPORAL_ADDRESS: address } = process.env;
const runtime = await openRuntime();
const runs = address ? await createTemporalRuns({ runtime, address }) : runtime;
const app = createApp(runtime, runs).use(serveStatic({ root: './dist' }));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
// A run that this cuts off can be resumed.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void runtime.close().finally(() => process.exit()));

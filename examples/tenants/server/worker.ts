// One worker serves every tenant. It takes their skills from the journal, and their secrets from `openRuntime`.
import { startWorker } from 'skillhelm/temporal';
import { openRuntime } from './runtime.ts';

const runtime = await openRuntime();
const address = process.env.TEMPORAL_ADDRESS ?? 'localhost:7233';
const worker = await startWorker({ runtime, address, onWarning: console.warn });
await worker.stopped;
await runtime.close();

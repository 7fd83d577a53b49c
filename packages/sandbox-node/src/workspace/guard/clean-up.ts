// The program that the watchdog starts after a crash.
import { createGuard } from './guard.ts';
import type { Cleanup } from './watchdog.ts';

const { folder, stateFolder, sessionId } = JSON.parse(process.argv[2] ?? '') as Cleanup;
await createGuard(folder, stateFolder, sessionId).release();

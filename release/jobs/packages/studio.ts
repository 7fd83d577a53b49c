import assert from 'node:assert/strict';
import { createRuntime } from '@skillhelm/runtime/node';
import { startStudio } from '@skillhelm/studio';

const runtime = await createRuntime({ roots: ['./skills'], model: null });
const studio = await startStudio(runtime);
const page = await (await fetch(studio.url)).text();
const script = await fetch(new URL(/<script [^>]*src="([^"]+)"/.exec(page)![1]!, studio.url));
const code = await script.text();
await studio.close();
await runtime.close();

assert.match(script.headers.get('content-type') ?? '', /javascript/);
assert.match(code, /Governance/);

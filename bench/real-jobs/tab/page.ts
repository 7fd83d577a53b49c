// The page that ../in-tab.ts drives. Files cross in base64.
import { folderSource } from '@skillhelm/catalog';
import { fromBase64, memoryFiles, toBase64 } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/browser';
import { createBrowserSandbox } from '@skillhelm/sandbox-browser';
import { scripted, type Call, type Played } from '../scripted.ts';

// One for all jobs, as in an app, so that Python's first start is paid once.
const sandbox = createBrowserSandbox();

export async function playHere(
  skills: Record<string, string>,
  calls: Call[],
): Promise<Played & { artifacts: Record<string, string> }> {
  const files = memoryFiles();
  for (const [path, base64] of Object.entries(skills)) await files.write(`/skills/${path}`, fromBase64(base64));
  const { model, prompter, played } = scripted(calls);
  const sources = [folderSource({ files, roots: [{ path: '/skills', optional: true }] })];
  const runtime = await createRuntime({ name: `job-${crypto.randomUUID()}`, sources, model, sandbox });
  try {
    const { status, runId, artifacts } = await runtime.run('Do the job.', { prompter });
    const contents = artifacts.map(async ({ id, name }) => [
      name,
      toBase64(await runtime.journal.readArtifact(runId, id)),
    ]);
    return { ...played(status), artifacts: Object.fromEntries(await Promise.all(contents)) as Record<string, string> };
  } finally {
    await runtime.close();
  }
}

Object.assign(globalThis, { playHere });

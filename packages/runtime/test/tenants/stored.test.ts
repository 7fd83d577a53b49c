import { copyFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { createRuntime } from '../../src/node/index.ts';

test("a tenant's sample journal opens whole, with its upload, owners, budgets and toolset", async () => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  const home = tempFolder();
  copyFileSync(`${import.meta.dirname}/fixtures/journal-format-1.sqlite`, `${home}/journal.db`);
  const runtime = await createRuntime({ cwd: tempFolder(), home, roots: [], sandbox: 'inline' });
  try {
    const acme = await runtime.forTenant('acme');
    const ids = async (journal, filter?) => (await journal.list(filter)).map(({ runId }) => runId);
    expect(await ids(runtime.journal)).toEqual([]);
    expect(await ids(acme.journal)).toEqual(['chat-9', 'copy', 'report']);
    expect(await ids(acme.journal, { owner: 'ada' })).toEqual(['copy', 'report']);
    expect(acme.catalog.list().map(({ name }) => name)).toEqual(['notes']);
    expect(await acme.journal.read('copy')).toMatchObject({
      output: 'Saved.',
      budget: { tokens: 50_000 },
      start: { spentBefore: { inputTokens: 200, outputTokens: 20 } },
    });
    const [file] = (await acme.journal.read('chat-9')).artifacts;
    expect(new TextDecoder().decode(await acme.journal.readArtifact('chat-9', file!.id))).toBe('also kept');
  } finally {
    await runtime.close();
    vi.unstubAllEnvs();
  }
});

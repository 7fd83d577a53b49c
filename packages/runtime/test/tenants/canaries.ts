// Tenants that use the same names for everything, in a seeded order. Each value of a tenant's is a canary that names it.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { createMemories } from '@skillhelm/state-journal';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { seeded } from '../../../../test-support/properties.ts';
import { stubVariables, testRegistry } from '../../../../test-support/registry-fixture.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { createRuntime } from '../../src/node/index.ts';

const ids = ['acme', 'globex', 'default'];
const runIds = ['r1', 'r2'];
const canary = (id, kind) => `canary-${id}-${kind}`;
const canariesIn = (text: string) => [...new Set(text.match(/canary-[a-z]+-[a-z]+/g))].sort();

export function textBelow(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join('\n');
}

export async function textIn(store) {
  const { logs, collections, blobs } = await store.inventory();
  const json = await Promise.all([
    ...logs.map((log) => store.readLog(log)),
    ...collections.map((name) => store.listRecords(name)),
  ]);
  const bytes = await Promise.all(blobs.map((key) => store.getBlob(key)));
  return [JSON.stringify(json), ...bytes.map((blob) => Buffer.from(blob).toString('latin1'))].join('\n');
}

// The secret is printed under another name, since its own form is redacted.
const uploadOf = (id, index) => ({
  'demo/SKILL.md': skillText('demo', { body: `${canary(id, 'skill')} needs API_TOKEN.` }),
  'demo/package.json': JSON.stringify({ dependencies: { shared: `1.${index}.0` } }),
  'demo/main.mjs': `import shared from 'shared';
    const token = process.env.API_TOKEN;
    console.log('${canary(id, 'script')}', shared, token, token.replace('secret', 'given'));`,
});

/** Uses the skill, leaves canaries wherever it can write, and searches all that it can read. */
function modelOf(id, home, seen, takeTurn) {
  const command = `echo ${canary(id, 'file')} | tee note ~/note /tmp/note; cat in.txt; echo; env
    grep -rhoaE 'canary-[a-z]+-[a-z]+' /skills /workspace /tmp ~ ${home} 2>/dev/null; true`;
  const plan = [
    toolCall('activate_skill', { name: 'demo' }),
    toolCall('run_skill_script', { skill: 'demo', script: 'main.mjs', args: [] }),
    toolCall('remember', { scope: 'user', key: 'note', text: canary(id, 'memory') }),
    toolCall('shell', { command }),
    toolCall('recall', {}),
  ];
  return async ({ instructions, messages }) => {
    seen.push(instructions, ...messages.map(({ text }) => text));
    await takeTurn();
    return plan[messages.filter(({ role }) => role === 'tool').length] ?? { text: canary(id, 'answer') };
  };
}

/** Once every run waits for its model, the seed picks which go on. */
function seededTurns(count) {
  const waiting = new Map<string, () => void>();
  let picks = 0;
  const pick = (names) => names[hash('sha256', `${seeded(0).seed} ${picks++}`, 'buffer')[0] % names.length];
  function next() {
    if (count === 0 || waiting.size < count) return;
    const names = [...waiting.keys()].sort();
    // Several at once, so that their calls overlap.
    for (const chosen of new Set([pick(names), pick(names), pick(names)])) {
      waiting.get(chosen)();
      waiting.delete(chosen);
    }
  }
  return {
    take: (name) => new Promise((resolve) => (waiting.set(name, resolve), next())),
    leave: () => (count--, next()),
  };
}

export async function interleaveTenants(options = {}) {
  stubVariables({ XDG_STATE_HOME: tempFolder() });
  await testRegistry({
    npm: ids.map((id, index) => ({
      name: 'shared',
      version: `1.${index}.0`,
      source: `module.exports = '${canary(id, 'package')}';`,
    })),
  });
  const home = tempFolder();
  const seen = Object.fromEntries(ids.map((id) => [id, []]));
  const turns = seededTurns(ids.length * runIds.length);
  const runtime = await createRuntime({
    ...options,
    cwd: tempFolder({ 'skills/demo/SKILL.md': skillText('demo', { body: canary('host', 'skill') }) }),
    home,
    allowPackages: true,
    secrets: { API_TOKEN: canary('host', 'secret'), HOST_TOKEN: canary('host', 'secret') },
    memoryScopes: ({ owner }) => ({ user: `user:${owner}` }),
    tenants: (id) => ({
      model: (request) => {
        const runId = /run (r\d)/.exec(request.messages[0].text)[1];
        return modelOf(id, home, seen[id], () => turns.take(`${id} ${runId}`))(request);
      },
      instructions: canary(id, 'instructions'),
      secrets: async ({ tenant }) => ({ API_TOKEN: canary(tenant, 'secret') }),
    }),
  });
  onTestFinished(() => runtime.close());

  const tenants = await Promise.all(ids.map((id) => runtime.forTenant(id)));
  for (const [index, tenant] of tenants.entries()) {
    const [{ name, digest }] = (await tenant.facade.install(tempFolder(uploadOf(tenant.tenant, index)))).installed;
    await tenant.trust.grant({ kind: 'skill', name, digest });
  }
  const results = await Promise.all(
    tenants.flatMap((tenant) =>
      runIds.map(async (runId) => {
        const id = tenant.tenant;
        const files = [{ name: 'in.txt', content: canary(id, 'attachment') }];
        try {
          return await tenant.run(`${canary(id, 'prompt')} in run ${runId}`, { runId, owner: 'ada', files });
        } finally {
          turns.leave();
        }
      }),
    ),
  );
  expect(results.map(({ output }) => output)).toEqual(ids.flatMap((id) => runIds.map(() => canary(id, 'answer'))));

  const kinds = ['attachment', 'file', 'given', 'instructions', 'memory', 'package', 'prompt', 'script', 'skill'];
  async function expectOnlyOwn({ tenant: id, journal, trust }) {
    const own = kinds.map((kind) => canary(id, kind));
    expect(canariesIn(seen[id].join('\n'))).toEqual(own);
    expect(canariesIn(await textIn(journal.store))).toEqual([canary(id, 'answer'), ...own]);
    expect(await journal.list({ owner: 'ada' })).toHaveLength(runIds.length);
    expect(await createMemories(journal.store).list('user:ada')).toEqual([
      { key: 'note', value: canary(id, 'memory') },
    ]);
    expect(await trust.list()).toHaveLength(1);
  }
  for (const tenant of tenants) await expectOnlyOwn(tenant);
  expect([await runtime.journal.list(), await runtime.trust.list()]).toEqual([[], []]);
  expect(canariesIn(textBelow(home))).toContain(canary('acme', 'package'));
  expect(canariesIn(textBelow(home)).filter((found) => found.endsWith('secret'))).toEqual([]);

  await tenants[0].erase();
  const again = await runtime.forTenant('acme');
  expect(await again.journal.store.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
  expect([await again.facade.discover(), await again.trust.list()]).toEqual([[], []]);
  for (const tenant of tenants.slice(1)) await expectOnlyOwn(tenant);
  await runtime.close();
  expect(canariesIn(textBelow(home)).filter((found) => found.includes('acme'))).toEqual([]);
}

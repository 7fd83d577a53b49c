import { createCatalog, memorySource } from '@skillhelm/catalog';
import { policySuite } from '@skillhelm/core/testing';
import { memoryStore } from '@skillhelm/state-journal';
import { describe, expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { judgedAsOriginal, trialPolicy } from '../src/evaluation/trial.ts';
import { openGovernor } from '../src/index.ts';
import { governed } from './harness.ts';

async function governing() {
  const [store, skills] = [memoryStore(), [skillText('sums')]];
  const { policy, catalog } = await openGovernor({
    store,
    catalog: await createCatalog({ sources: [memorySource(skills)] }),
  });
  const { name, digest, origin } = await catalog.open('sums');
  return {
    policy,
    skill: { name, digest, origin, files: [], allowedTools: [], instructions: '' },
    // As another process would.
    withdraw: async () =>
      (await governed({ store, skills })).governance.quarantine(name, { by: 'ada', reason: 'Leaks.' }),
  };
}

describe("the governor's policy", () => policySuite({ test, expect }, { create: governing }));

describe("a host's policy within an evaluation", () => {
  policySuite(
    { test, expect },
    {
      async create() {
        const { policy, skill, withdraw } = await governing();
        const copy = { ...skill, digest: `sha256:${'1'.repeat(64)}` };
        return { policy: judgedAsOriginal([policy], copy, skill)[0]!, skill: copy, withdraw };
      },
    },
  );
});

describe.each([true, false])('the policy of a trial, unapproved: %s', (isUnapproved) => {
  policySuite(
    { test, expect },
    {
      exclude: { 'stops a skill that was withdrawn': 'it has no guard' },
      create: async () => ({ ...(await governing()), policy: trialPolicy(isUnapproved) }),
    },
  );
});

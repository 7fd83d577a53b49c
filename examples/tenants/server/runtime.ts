// The web server and the workers open the same runtime, so a run gets the same wherever it is claimed.
import { createRuntime, type NodeRuntime, type Policy } from 'skillhelm/node';
import { companies, secretsOf } from './accounts.ts';
import { standInModel } from './stand-in-model.ts';

/** Only a company's administrators upload skills, so its other users need not be asked whether to trust one. */
const trustUploads: Policy = {
  decide: ({ permission }) => (permission.kind === 'foreign-skill' ? { verdict: 'allow' } : undefined),
};

export function openRuntime(): Promise<NodeRuntime> {
  return createRuntime({
    cwd: '.',
    journal: process.env.DATABASE_URL,
    // Only this product's servers write to the database.
    trustJournal: true,
    model: process.env.SKILLHELM_MODEL ?? standInModel,
    // By name, so that the server refuses to start where it would get a weaker tier.
    sandbox: 'os',
    // Decided here, or an end user would be asked.
    allowPackages: true,
    unlistedHosts: 'deny',
    policies: [trustUploads],
    limits: { skillBytes: 10 * 1024 * 1024, scriptSeconds: 120, diskBytes: 1024 * 1024 * 1024 },
    memoryScopes: ({ owner }) => ({ user: `user:${owner}` }),
    tenants(id) {
      const company = companies.get(id);
      return (
        company && {
          instructions: `You help the staff of ${company.name}.`,
          budget: { tokens: company.tokensPerConversation },
          secrets: () => secretsOf(id),
        }
      );
    },
  });
}

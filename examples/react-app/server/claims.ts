// A small assistant for expense claims. Its model is scripted, so it needs no key: pass any AI SDK model in its place.
import { defineTool, memorySource, toolResult, type Json, type Model, type Policy } from 'skillhelm';

type Claim = { purpose: string; date: string; costs: { kind: string; amount: number }[] };

const skill = (name: string, description: string, body: string): string =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;

const skills = memorySource([
  skill('expense-claim', 'Collects the costs of a trip and submits a claim.', 'Call draft_claim, then submit_claim.'),
  skill('mileage', 'Claims a journey by car, at 0.30 EUR a kilometre.', 'Work out the amount, then claim it.'),
  skill('per-diem', 'Claims the daily allowance for meals on a trip.', 'Count 28 EUR a day, then claim it.'),
]);

const cost = {
  type: 'object',
  properties: {
    kind: { enum: ['Travel', 'Hotel', 'Meals', 'Other'] },
    amount: { type: 'number', title: 'Amount in EUR', exclusiveMinimum: 0 },
  },
  required: ['kind', 'amount'],
};

const draftClaim = defineTool({
  name: 'draft_claim',
  description: 'Asks the user for the costs of a trip.',
  effect: 'read',
  async execute(_input, context) {
    const claim = (await context.ask({
      kind: 'form',
      message: 'What do you want to claim?',
      schema: {
        type: 'object',
        properties: {
          purpose: { type: 'string', minLength: 3, description: 'Your manager sees this.' },
          date: { type: 'string', format: 'date', 'x-default': 'today' },
          costs: { type: 'array', items: cost, minItems: 1 },
        },
        required: ['purpose', 'date', 'costs'],
      },
      values: { costs: [{ kind: 'Hotel', amount: 240 }] },
    })) as Claim | null;
    if (!claim) return toolResult({ status: 'failed', error: { code: 'DECLINED', message: 'The form was declined.' } });

    const labels = claim.costs.map(({ kind }) => kind);
    const values = claim.costs.map(({ amount }) => amount);
    return toolResult({
      status: 'ok',
      output: { purpose: claim.purpose, total: Number(values.reduce((sum, value) => sum + value).toFixed(2)) },
      blocks: [
        {
          type: 'table',
          title: claim.purpose,
          columns: ['Kind', 'EUR'],
          rows: claim.costs.map(({ kind, amount }) => [kind, amount]),
        },
        { type: 'chart', kind: 'pie', title: 'Share of each cost', labels, series: [{ name: 'EUR', values }] },
      ],
      artifacts: [context.saveArtifact({ name: 'claim.json', content: JSON.stringify(claim, null, 2) })],
    });
  },
});

const submitClaim = defineTool({
  name: 'submit_claim',
  description: 'Sends a claim to accounting.',
  inputSchema: { type: 'object', properties: { purpose: { type: 'string' }, total: { type: 'number' } } },
  effect: 'external',
  execute(_claim, { operationId }) {
    console.info(`Submitted claim ${operationId}`);
    return { reference: operationId };
  },
});

const askBeforeSubmitting: Policy = {
  decide: ({ tool }) => (tool.name === submitClaim.name ? { verdict: 'ask' } : undefined),
};

const model: Model['reply'] = async (request) => {
  const last = request.messages.at(-1);
  const call = (name: string, input: Json): { name: string; input: Json }[] => [{ name, input }];
  if (last?.role !== 'tool') return { toolCalls: call('draft_claim', {}) };
  if (last.name === 'draft_claim' && !last.failed)
    return { toolCalls: call('submit_claim', JSON.parse(last.text) as Json) };

  const text = last.failed
    ? 'Nothing was submitted. Write to me when you want to try again.'
    : 'Your claim is **submitted**. What happens next:\n\n1. Your manager approves it.\n2. It is paid with your next salary.';
  for (const word of text.split(/(?<= )/)) {
    request.onText(word);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  return { text };
};

export const claims = { sources: [skills], model, tools: [draftClaim, submitClaim], policies: [askBeforeSubmitting] };

import { isRecord, SkillhelmError, type ModelReply, type Usage } from '@skillhelm/core';
import { addUsage, charactersPerToken, type Budget, type Run } from '@skillhelm/state-journal';
import { totalTokens } from '@skillhelm/state-journal/internal';
import { rootOf, type Lease } from './lease.ts';

/** Validates a budget and returns its stored form. JSON has no infinity, so an infinite member is left out. */
export function checkBudget(budget: Budget): Budget {
  const given = isRecord(budget) ? Object.entries(budget).filter(([, value]) => value !== undefined) : undefined;
  const isValid = ([name, value]: [string, unknown]): boolean =>
    (name === 'tokens' || name === 'cost') && typeof value === 'number' && value >= 0;
  if (given?.every(isValid)) return Object.fromEntries(given.filter(([, value]) => value !== Infinity));
  throw new SkillhelmError('INVALID_OPTION', `The budget is ${JSON.stringify(budget)}.`, {
    remedy: 'Give { tokens }, { cost } in US dollars, or both, as numbers that are 0 or more.',
  });
}

/** The lower of the host's and the run's, so that a journal cannot raise what the host allows. */
function allowed(lease: Lease, unit: keyof Budget): number {
  return Math.min(lease.setup.budget?.[unit] ?? Infinity, rootOf(lease).run.budget?.[unit] ?? Infinity);
}

/** What the provider counted in the last request, corrected for how the transcript has changed since. */
function nextInputTokens({ measured, transcriptLength, start }: Run): number {
  if (!measured) return 0;
  const change = start.strategy === 'history' ? transcriptLength - measured.length : 0;
  return Math.max(0, Math.round(measured.tokens + change / charactersPerToken));
}

function exceeded(message: string, unit: keyof Budget, budget: number, spent: number): SkillhelmError {
  return new SkillhelmError('BUDGET_EXCEEDED', message, {
    remedy: "Resume it with a larger budget. The runtime's own budget holds too.",
    details: { unit, budget, spent },
  });
}

/** Throws unless the run, with its children, can afford the request that is about to be sent. */
export function guardBudget(lease: Lease): void {
  const { run } = rootOf(lease);
  const usage = addUsage(run.usage, run.start.spentBefore);
  const [tokens, cost, spent] = [allowed(lease, 'tokens'), allowed(lease, 'cost'), totalTokens(usage)];
  if (spent + nextInputTokens(lease.run) >= tokens)
    throw exceeded(
      `The run has spent ${spent} of its ${tokens} tokens, too many for another request.`,
      'tokens',
      tokens,
      spent,
    );
  if (cost === Infinity) return;
  if (usage.cost === undefined && spent > 0) {
    throw new SkillhelmError('BUDGET_UNPRICED', "The run has a budget in money, and its model's price is unknown.", {
      remedy: 'Give the prices under modelSettings.models and start a new run, or use a budget in tokens.',
    });
  }
  const paid = usage.cost ?? 0;
  if (paid >= cost) throw exceeded(`The run has spent $${paid.toFixed(4)} of its $${cost}.`, 'cost', cost, paid);
}

/** Some servers report no usage. Under a budget it is then estimated from the lengths, or the run would never stop. */
export function meteredUsage(lease: Lease, request: object, { usage, text, toolCalls }: ModelReply): Usage | undefined {
  if (totalTokens(usage) > 0 || usage?.cost) return usage;
  if (Math.min(allowed(lease, 'tokens'), allowed(lease, 'cost')) === Infinity) return usage;
  const estimate = (value: unknown): number => Math.ceil(JSON.stringify(value).length / charactersPerToken);
  return { inputTokens: estimate(request), outputTokens: estimate([text, toolCalls]) };
}

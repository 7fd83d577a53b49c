import { limitExceeded, type SkillhelmError } from '@skillhelm/core';
import { rootOf, type Lease } from './lease.ts';

export function remainingMs(lease: Lease): number {
  return lease.setup.limits.runSeconds * 1000 - rootOf(lease).run.turn.workMs;
}

export function runTimeUp({ setup }: Lease): SkillhelmError {
  return limitExceeded('runSeconds', setup.limits.runSeconds, "The run's time");
}

/** Throws if the turn has reached a limit. A model that keeps repeating itself is first warned once. */
export function checkGuards(lease: Lease): void {
  const { steps, runTokens, repeatedCalls } = lease.setup.limits;
  const { turn } = lease.run;
  if (turn.steps >= steps) throw limitExceeded('steps', steps, 'Another step');
  if (rootOf(lease).run.turn.tokens >= runTokens) throw limitExceeded('runTokens', runTokens, "The run's token count");
  if (remainingMs(lease) <= 0) throw runTimeUp(lease);
  if (turn.repeats < 2) return;
  if (turn.repeats >= repeatedCalls) throw limitExceeded('repeatedCalls', repeatedCalls, 'Another identical reply');
  if (turn.repeats === repeatedCalls - 1) {
    const text = `You have made the same reply ${turn.repeats} times. Do something different, or give your final answer.`;
    lease.writer.record({ type: 'notice', code: 'REPEATING', text });
  }
}

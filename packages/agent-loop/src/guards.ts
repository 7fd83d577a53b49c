import { limitExceeded, type SkillhelmError } from '@skillhelm/core';
import { rootOf, type Session } from './session.ts';

export function remainingMs(session: Session): number {
  return session.setup.limits.runSeconds * 1000 - rootOf(session).run.turn.workMs;
}

export function runTimeUp({ setup }: Session): SkillhelmError {
  return limitExceeded('runSeconds', setup.limits.runSeconds, "The run's time");
}

/** Throws if the turn may take no further step. A model that keeps repeating itself is warned once before. */
export function checkGuards(session: Session): void {
  const { steps, runTokens, repeatedCalls } = session.setup.limits;
  const { turn } = session.run;
  if (turn.steps >= steps) throw limitExceeded('steps', steps, 'Another step');
  if (rootOf(session).run.turn.tokens >= runTokens)
    throw limitExceeded('runTokens', runTokens, "The run's token count");
  if (remainingMs(session) <= 0) throw runTimeUp(session);
  if (turn.repeats < 2) return;
  if (turn.repeats >= repeatedCalls) throw limitExceeded('repeatedCalls', repeatedCalls, 'Another identical reply');
  if (turn.repeats === repeatedCalls - 1) {
    const text = `You have made the same reply ${turn.repeats} times. Do something different, or give your final answer.`;
    session.writer.record({ type: 'notice', code: 'REPEATING', text });
  }
}

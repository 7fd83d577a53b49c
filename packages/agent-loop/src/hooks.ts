import { SkillhelmError, toErrorInfo, untilAborted } from '@skillhelm/core';
import type { Hook } from './options.ts';
import { scopeOf, type Lease } from './lease.ts';

const subjects = { INPUT_REFUSED: 'message', CALL_REFUSED: 'call', OUTPUT_REFUSED: 'answer' };

/** Calls a hook, and returns its amendment if it makes one. Throws `code` if the hook refuses. */
export async function consultHook<Value, Amended>(
  lease: Lease,
  hook: Hook<Value, Amended>,
  value: Value,
  code: keyof typeof subjects,
): Promise<{ amend: Amended } | undefined> {
  let reason: string;
  try {
    // A copy, so that a hook which edits it in place does not change the transcript.
    const verdict = await untilAborted(hook(structuredClone(value), scopeOf(lease)), lease.signal);
    if (!verdict) return undefined;
    if ('amend' in verdict) return verdict;
    reason = verdict.refuse;
  } catch (error) {
    lease.signal.throwIfAborted();
    reason = toErrorInfo(error).message;
  }
  throw new SkillhelmError(code, `The host refused the ${subjects[code]}: ${reason}`, {
    remedy: `Change the ${subjects[code]} as the reason says.`,
  });
}

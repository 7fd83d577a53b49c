import type { JsonSchema } from '@skillhelm/core';
import type { RunAction } from '../../client/port.ts';
import { invalidRequest, isActionType, toAction } from '../../http/requests.ts';

export const text = { type: 'string' };
export const listOf = (items: JsonSchema): JsonSchema => ({ type: 'array', items });

/** An object's schema. Clients add members of their own, so others are allowed. */
export function object(properties: JsonSchema, ...required: string[]): JsonSchema {
  return { type: 'object', properties, required };
}

/** An action that the protocol has no word for, in the form that the run handler takes. */
export function readAction({ type, ...body }: { type: string }): RunAction {
  if (!isActionType(type)) throw invalidRequest(`there is no action ${JSON.stringify(type)}`);
  return toAction(type, body);
}

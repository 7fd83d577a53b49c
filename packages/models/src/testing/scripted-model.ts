import {
  SkillhelmError,
  untilAborted,
  type Json,
  type Model,
  type ModelReply,
  type ModelRequest,
} from '@skillhelm/core';

/** A string is a reply of text alone, and an error is thrown. */
type Outcome = string | ModelReply | Error;

export type ScriptedReply = Outcome | ((request: ModelRequest) => Outcome | Promise<Outcome>);

export interface ScriptedModel extends Model {
  /** What it was asked, oldest first. */
  readonly requests: readonly ModelRequest[];
}

/** A reply that calls one tool. */
export function toolCall(name: string, input: Json = {}, text = ''): ModelReply {
  return { text, toolCalls: [{ name, input }] };
}

/**
 * A model that needs no key. It gives the replies of a list in order, or asks a function for each.
 * A list is not used up by requests for a summary: the loop then writes an outline.
 * Use a function where a run outlives the process, since a list starts again with each new model.
 *
 * @example scriptedModel([toolCall('activate_skill', { name: 'pdf' }), 'Done.'])
 */
export function scriptedModel(
  script: readonly ScriptedReply[] | Exclude<ScriptedReply, Outcome>,
  { id = 'scripted/model' }: { id?: string } = {},
): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    id,
    requests,
    async reply(request) {
      request.signal.throwIfAborted();
      if (request.purpose === 'summary' && typeof script !== 'function') {
        throw new SkillhelmError('MODEL_SCRIPT_ENDED', 'A list of replies holds no summary.', {
          remedy: 'Give the scripted model a function, which sees the request\'s "purpose".',
        });
      }
      const step = typeof script === 'function' ? script : script[requests.length];
      requests.push({ ...request, messages: [...request.messages] });
      if (step === undefined) {
        throw new SkillhelmError('MODEL_SCRIPT_ENDED', `The scripted model has no reply number ${requests.length}.`, {
          remedy: 'Add one to its script. The last reply should call no tool.',
        });
      }
      const outcome = typeof step === 'function' ? await untilAborted(step(request), request.signal) : step;
      if (outcome instanceof Error) throw outcome;
      const reply = typeof outcome === 'string' ? { text: outcome } : outcome;
      for (const word of reply.text?.match(/\S+\s*|\s+/g) ?? []) request.onText(word);
      return reply;
    },
  };
}

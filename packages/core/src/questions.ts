import type { Json, JsonObject, JsonSchema } from './json.ts';
import type { GrantScope, Permission } from './policy.ts';
import type { SkillIdentity } from './skills.ts';

/** A question for a person. `answerSchema` gives the shape of its answer; `null` declines any of them. */
export type Question = { message: string; skill?: SkillIdentity } & (
  | { kind: 'ask' }
  | { kind: 'confirm' }
  | { kind: 'form'; schema: JsonSchema; values?: JsonObject }
  | { kind: 'select'; options: { value: string; label?: string }[]; multiple?: boolean }
  | {
      kind: 'authorize';
      tool: string;
      input: Json;
      permissions: Permission[];
      /** Each of these is an answer too, beside `true` and `false`. */
      scopes?: GrantScope[];
    }
  | {
      kind: 'file';
      /** Extensions and MIME types, as in HTML's `accept`. */
      accept?: string[];
    }
);

/** The schema that an answer to this question must pass, unless it is `null`. */
export function answerSchema(question: Question): JsonSchema {
  switch (question.kind) {
    case 'ask':
      return { type: 'string' };
    case 'confirm':
      return { type: 'boolean' };
    case 'authorize':
      return question.scopes ? { enum: [true, false, ...question.scopes] } : { type: 'boolean' };
    case 'form':
      return question.schema;
    case 'select': {
      const choice = { type: 'string', enum: question.options.map(({ value }) => value) };
      return question.multiple ? { type: 'array', items: choice, uniqueItems: true } : choice;
    }
    case 'file':
      return {
        type: 'object',
        properties: {
          name: { type: 'string', minLength: 1 },
          mimeType: { type: 'string' },
          base64: { type: 'string' },
        },
        required: ['name', 'base64'],
      };
  }
}

/** A call that may or may not have taken effect. */
export interface UnknownOperation {
  operationId: string;
  tool: string;
  input: Json;
  reason: string;
}

/** The resolution of a call with an unknown outcome: it happened (with its result), it did not, or it may run again. */
export type Reconciliation = { outcome: 'done'; result?: Json } | { outcome: 'not-done' } | { outcome: 'retry' };

/** Asks a person who is present now. If a method returns `undefined`, the run parks and can be resumed later. */
export interface Prompter {
  /** `problem` says why the last answer to this question was refused. When `signal` aborts, the question is withdrawn. */
  ask(question: Question, options: { signal: AbortSignal; problem?: string }): Promise<Json | undefined>;
  reconcile?(operation: UnknownOperation, options: { signal: AbortSignal }): Promise<Reconciliation | undefined>;
}

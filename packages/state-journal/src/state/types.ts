import type { Json, JsonSchema } from '@skillhelm/core';

/** One operation of a state patch. Deleting is explicit, so that a model cannot lose state by leaving it out. `path` is a JSON Pointer. */
export type PatchOperation = { op: 'set'; path: string; value: Json } | { op: 'delete'; path: string };

/** What makes a skill a state skill. It is stored as `skill-state.json` beside `SKILL.md`, and is immutable within a run. */
export interface StateDefinition {
  format: 1;
  name: string;
  instructions: string;
  schema: JsonSchema;
  initial: Json;
  /** The completion check: the run may finish only when its state also matches this schema. */
  completion: JsonSchema;
  /** The `SKILL.md` that it was generated from, to report drift. */
  source?: { path: string; digest: string };
}

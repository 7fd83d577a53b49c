import { SkillhelmError, type JsonSchema } from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import type { StudioApi } from './contract.ts';

const text = { type: 'string' };
const texts = { type: 'array', items: text };
const paged = { start: { type: 'integer', minimum: 0 } };
const decision = { by: text, reason: text };

function object(required: JsonSchema = {}, optional: JsonSchema = {}): JsonSchema {
  const properties = { ...required, ...optional };
  return { type: 'object', properties, required: Object.keys(required), additionalProperties: false };
}

const inputs: Record<keyof StudioApi, JsonSchema> = {
  overview: object(),
  runs: object(paged, { status: text, text }),
  startDemo: object(),
  problems: object(paged, { text }),
  skill: object({ name: text }),
  skipped: object({ name: text }),
  changeBase: object({ name: text }),
  editableFile: object({ name: text, digest: text, path: text }),
  submitEdit: object({
    name: text,
    edits: { type: 'array', minItems: 1, items: object({ path: text, original: text, text }) },
    ...decision,
  }),
  cases: object({ name: text }),
  addCase: object({ name: text, by: text, prompt: text, expectations: texts, contains: texts }),
  grants: object(),
  revokeGrant: object({ kind: { enum: ['permission', 'skill'] }, name: text }),
  skillFile: object({ name: text, path: text }),
  fix: object({ path: text }),
  candidates: object({ ...paged, decided: { type: 'boolean' } }),
  review: object({ reference: text }, { at: { type: 'number' } }),
  propose: object({ by: text }, { description: text, runId: text, name: text }),
  approve: object({ reference: text, ...decision }),
  reject: object({ reference: text, ...decision }),
  versions: object({ name: text }),
  diff: object({ name: text, from: text, to: text }),
  rollback: object({ name: text, to: text, ...decision }),
  unpin: object({ name: text, ...decision }),
  quarantined: object(),
  quarantine: object({ name: text, ...decision }),
  release: object({ name: text, ...decision }),
  score: object({ reference: text }),
  evaluations: object(paged, { name: text }),
  evaluation: object({ id: text }),
  evaluate: object({ reference: text, by: text }),
  evaluationJob: object(),
  audit: object(paged, { action: text, text }),
  verifyAudit: object(),
  graph: object({}, { focus: text }),
};

export function isMethod(name: string): name is keyof StudioApi {
  return Object.hasOwn(inputs, name);
}

export function checkInput(method: keyof StudioApi, input: unknown): void {
  const problems = checkSchema(inputs[method], input);
  if (problems.length === 0) return;
  throw new SkillhelmError('INVALID_REQUEST', `The input of ${method} cannot be used: ${describeProblems(problems)}.`, {
    remedy: 'Reload the page, which may be from another version of Studio.',
  });
}

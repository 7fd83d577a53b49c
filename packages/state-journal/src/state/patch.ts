import { isRecord, SkillhelmError, type Json, type JsonSchema } from '@skillhelm/core';
import type { PatchOperation } from './types.ts';

/** The JSON Schema of a patch to a run's state. */
export const patchSchema: JsonSchema = {
  type: 'array',
  description: 'Changes to the state, applied in order. A path is a JSON Pointer; "/list/-" appends to a list.',
  items: {
    type: 'object',
    properties: {
      op: { type: 'string', enum: ['set', 'delete'] },
      path: { type: 'string' },
      value: { description: 'The new value, for "set".' },
    },
    required: ['op', 'path'],
  },
};

export function invalidPatch(problem: string): SkillhelmError {
  return new SkillhelmError('INVALID_PATCH', `The state patch was not applied: ${problem}.`, {
    remedy:
      'Send a list of {"op":"set","path":"/a/b","value":…} and {"op":"delete","path":"/a/b"} that fits the schema.',
  });
}

/** Copies only the containers along the path, so earlier states stay as they were. */
function applyAt(container: Json | undefined, [key = '', ...below]: string[], operation: PatchOperation): Json {
  const missing = (): SkillhelmError => invalidPatch(`${operation.path} leads through "${key}", which does not exist`);
  const replacement = (present: Json | undefined): Json | undefined => {
    if (present === undefined && (below.length > 0 || operation.op === 'delete')) throw missing();
    if (below.length > 0) return applyAt(present, below, operation);
    return operation.op === 'set' ? operation.value : undefined;
  };

  if (Array.isArray(container)) {
    const index = key === '-' ? container.length : Number(/^(0|[1-9]\d*)$/.exec(key)?.[0]);
    if (!(index <= container.length)) throw missing();
    const value = replacement(container[index]);
    return container.toSpliced(index, 1, ...(value === undefined ? [] : [value]));
  }
  if (!isRecord(container)) throw missing();
  const value = replacement(Object.hasOwn(container, key) ? container[key] : undefined);
  if (value !== undefined) return { ...container, [key]: value };
  const { [key]: _deleted, ...rest } = container;
  return rest;
}

function applyOperation(state: Json, operation: PatchOperation): Json {
  const { op, path } = operation;
  if (op === 'set' && operation.value === undefined) throw invalidPatch(`"set" at ${path} has no value`);
  if (path === '' && op === 'set') return operation.value;
  if (!path.startsWith('/') || /~(?![01])/.test(path))
    throw invalidPatch(`"${path}" is not a JSON Pointer to a member`);
  const keys = path.split('/').slice(1);
  return applyAt(
    state,
    keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')),
    operation,
  );
}

/** The state after a patch. The given one is not changed. */
export function applyPatch(state: Json, patch: readonly PatchOperation[]): Json {
  return patch.reduce(applyOperation, state);
}

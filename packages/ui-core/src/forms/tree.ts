// The editable tree behind a form, and the answer that it stands for.
import { isRecord, type Json, type JsonSchema } from '@skillhelm/core';
import { checkSchema, toPointer } from '@skillhelm/core/schema';
import { missingMessage, problemMessage } from './messages.ts';
import { shapeOf, type Shape } from './shape.ts';
import { localDefault, readDraft, toDraft, type Draft } from './values.ts';

export interface FormNode {
  key: string;
  /** Its property's name. Empty for the root and for the items of a list. */
  name: string;
  required: boolean;
  shape: Shape;
  draft: Draft;
  startsBlank: boolean;
  children: FormNode[];
}

export interface FormTree {
  root: FormNode;
  addItem(list: FormNode, value?: Json): FormNode;
  read(): { answer: Json; errors: Map<FormNode, string> };
}

// A list opens with the items that it must have, unless a schema asks for an absurd number.
const mostBlankItems = 20;

function isBlank(node: FormNode): boolean {
  if (node.shape.kind === 'group' || node.shape.kind === 'list') return node.children.every(isBlank);
  const { value, error } = readDraft(node.shape, node.draft);
  return error === undefined && value === undefined;
}

export function createTree(schema: JsonSchema, values: Json | undefined, listsAsJson: boolean): FormTree {
  let made = 0;

  function grow(given: unknown, name: string, required: boolean, above: readonly string[], start?: Json): FormNode {
    const shape = shapeOf(given, schema, above);
    if (listsAsJson && shape.kind === 'list') shape.kind = 'json';
    const value =
      start ??
      (shape.schema.default as Json | undefined) ??
      localDefault(shape) ??
      (required ? (shape.schema.const as Json) : undefined);
    const node: FormNode = {
      key: `f${made++}`,
      name,
      required,
      shape,
      draft: undefined,
      startsBlank: value === undefined,
      children: [],
    };
    if (shape.kind === 'group') {
      const needed = [shape.schema.required].flat();
      const members = new Map(isRecord(value) ? Object.entries(value) : []);
      node.children = Object.entries(shape.schema.properties as JsonSchema).map(([member, rules]) =>
        grow(rules, member, needed.includes(member), shape.references, members.get(member)),
      );
    } else if (shape.kind === 'list') {
      if (Array.isArray(value)) for (const item of value) addItem(node, item);
      const blanks = required ? Math.min(Number(shape.schema.minItems ?? 0), mostBlankItems) : 0;
      // These keep the references above them, or a list that must contain itself would never end.
      while (node.children.length < blanks) node.children.push(grow(shape.schema.items, '', true, shape.references));
    } else {
      node.draft = toDraft(shape, value);
    }
    return node;
  }

  function addItem(list: FormNode, value?: Json): FormNode {
    const item = grow(list.shape.schema.items, '', true, [], value);
    list.children.push(item);
    return item;
  }

  const root = grow(schema, '', true, [], values);

  function read(): ReturnType<FormTree['read']> {
    const errors = new Map<FormNode, string>();
    const places = new Map<string, FormNode>();

    function valueOf(node: FormNode, path: string): Json | undefined {
      const { shape, required, children } = node;
      places.set(path, node);
      // An optional group is left out whole, though its members be required.
      if (!required && isBlank(node)) return undefined;
      if (shape.kind === 'list') return children.map((item, index) => valueOf(item, `${path}/${index}`) ?? null);
      if (shape.kind === 'group') {
        if (shape.nullable && isBlank(node)) return null;
        const members = children.map((child) => [child.name, valueOf(child, path + toPointer([child.name]))] as const);
        return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as Json;
      }
      const { value, error } = readDraft(shape, node.draft);
      if (value !== undefined) return value;
      if (error === undefined) {
        if (shape.kind === 'boolean') return false;
        if (shape.kind === 'choices') return [];
        if (shape.nullable) return null;
      }
      errors.set(node, error ?? missingMessage(shape));
      return undefined;
    }

    // What was filled in beforehand and has no control stays in the answer.
    const filled = valueOf(root, '') ?? null;
    const unseen = Object.entries(isRecord(values) ? values : {}).filter(([name]) => !places.has(toPointer([name])));
    const answer =
      root.shape.kind === 'group' && isRecord(filled) ? { ...Object.fromEntries(unseen), ...filled } : filled;

    const problems = checkSchema(schema, answer);
    // For "a number or null", the bound that was missed says more than "is not null".
    const isVague = (keyword: string): number => Number(['type', 'anyOf', 'oneOf', 'if'].includes(keyword));
    for (const problem of problems.toSorted((a, b) => isVague(a.keyword) - isVague(b.keyword))) {
      let { path } = problem;
      while (!places.has(path)) path = path.slice(0, path.lastIndexOf('/'));
      const node = places.get(path) ?? root;
      const isExplained = isVague(problem.keyword) && node.children.some((child) => errors.has(child));
      if (errors.has(node) || isExplained) continue;
      const inner = problem.path.slice(path.length + 1);
      errors.set(node, inner ? `${inner} ${problem.message}.` : problemMessage(problem, node.shape));
    }
    return { answer, errors };
  }

  return { root, addItem, read };
}

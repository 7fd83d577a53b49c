// A half-filled form, as it is kept across a reload. Files and secrets are left out.
import { asksForSecret, looksSecret } from '../drafts.ts';
import { humanize } from '../format.ts';
import type { FormNode, FormTree } from './tree.ts';
import type { Draft } from './values.ts';

export interface SavedNode {
  /** Absent for what is left out, and `null` for a field that is untouched or was cleared. */
  draft?: Draft | null;
  children: SavedNode[];
}

function isSecret({ name, shape: { schema } }: FormNode): boolean {
  if (schema.writeOnly === true || schema.format === 'password') return true;
  return [humanize(name), schema.title, schema.description].some(
    (text) => typeof text === 'string' && asksForSecret(text),
  );
}

/** `isWithinSecret`: all that is typed below this node is a secret. */
export function toSaved(node: FormNode, isWithinSecret: boolean): SavedNode {
  const { draft = null, shape } = node;
  const isHidden = isWithinSecret || isSecret(node);
  const isLeftOut = shape.kind === 'file' || (typeof draft === 'string' && (isHidden || looksSecret(draft)));
  return { ...(!isLeftOut && { draft }), children: node.children.map((child) => toSaved(child, isHidden)) };
}

export function restore(tree: FormTree, node: FormNode, { draft, children }: SavedNode): void {
  if (draft !== undefined) node.draft = draft ?? undefined;
  if (node.shape.kind === 'list') {
    node.children = node.children.slice(0, children.length);
    while (node.children.length < children.length) tree.addItem(node);
  }
  for (const [place, child] of node.children.entries()) if (children[place]) restore(tree, child, children[place]);
}

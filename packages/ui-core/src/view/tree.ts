// What a part shows, as data. React, Vue and the DOM view each turn it into their own nodes; none ever sets HTML.
import type { Store } from '../store.ts';
import type { PartName, PartProps } from './props.ts';

/** Attributes by their HTML names. Handlers are `onClick`, `onInput` and so on; `onMount` gets the new element. */
export type Attributes = Record<string, unknown> & { key?: string | number };

export interface ElementView {
  tag: string;
  key: string | number | undefined;
  attributes: Attributes;
  children: ViewNode[];
}

export interface PartView {
  part: PartName;
  key: string | number | undefined;
  props: object;
}

/** `null` holds the place of something that is not shown, so that its neighbours keep their elements. */
export type ViewNode = ElementView | PartView | string | null;
export type Child = ViewNode | false | undefined | readonly Child[];

/** A piece of interface. It is drawn again only when a prop or its model changes. */
export interface Part<Props, Model extends Store<unknown> | undefined = undefined> {
  /** The state of one instance. It must do nothing until it is subscribed to. */
  model?(props: Props): Model;
  /** When this changes, the instance gets a new model. */
  identity?(props: Props): unknown;
  /** `id` is unique in the page. */
  view(props: Props, model: Model, id: string): ElementView;
}

export function h(tag: string, { key, ...attributes }: Attributes = {}, ...children: Child[]): ElementView {
  const flat = (children as unknown[]).flat(Infinity) as (ViewNode | false | undefined)[];
  return { tag, key, attributes, children: flat.map((child) => child || null) };
}

export function part<Name extends PartName>(name: Name, props: PartProps[Name], key?: string | number): PartView {
  return { part: name, key, props };
}

import type { PartName, PartProps } from '@skillhelm/ui-core';
import { parts, type ViewNode } from '@skillhelm/ui-core/view';
import { createContext, createElement, memo, useContext, useId, useMemo, useSyncExternalStore } from 'react';
import type { ComponentType, ReactNode, SyntheticEvent } from 'react';

/** Replacements by the part's name. Each gets the part's props, and the built-in part as `children`. */
export type Components = { [Name in PartName]?: ComponentType<PartProps[Name] & { children: ReactNode }> };

const ComponentsContext = createContext<Components>({});

/** Replaces parts everywhere below it. */
export function ComponentsProvider({
  components,
  children,
}: {
  components: Components;
  children?: ReactNode;
}): ReactNode {
  const outer = useContext(ComponentsContext);
  const value = useMemo(() => ({ ...outer, ...components }), [outer, components]);
  return createElement(ComponentsContext.Provider, { value }, children);
}

const reactNames: Record<string, string> = {
  autocomplete: 'autoComplete',
  class: 'className',
  datetime: 'dateTime',
  for: 'htmlFor',
  inputmode: 'inputMode',
  novalidate: 'noValidate',
  onInput: 'onChange',
  onKeydown: 'onKeyDown',
  onMount: 'ref',
  referrerpolicy: 'referrerPolicy',
  spellcheck: 'spellCheck',
  tabindex: 'tabIndex',
};

type Mounted = (element: Element) => void;
const refs = new WeakMap<Mounted, (element: Element | null) => void>();

/** The same ref for the same function, or React would call it at every render. */
function toRef(onMount: Mounted): (element: Element | null) => void {
  const ref = refs.get(onMount) ?? ((element) => (element ? onMount(element) : undefined));
  refs.set(onMount, ref);
  return ref;
}

function toReactValue(name: string, value: unknown): unknown {
  if (typeof value !== 'function') return value;
  return name === 'onMount' ? toRef(value as Mounted) : (event: SyntheticEvent) => value(event.nativeEvent);
}

function render(node: ViewNode): ReactNode {
  if (node === null || typeof node === 'string') return node;
  if ('part' in node) return createElement(componentFor(node.part), { ...node.props, key: node.key });
  const props: Record<string, unknown> = { key: node.key };
  for (const [name, value] of Object.entries(node.attributes))
    props[reactNames[name] ?? name] = toReactValue(name, value);
  return createElement(node.tag, props, ...node.children.map(render));
}

const noModel = { subscribe: () => () => {}, getSnapshot: () => undefined };

function createComponent(name: PartName): ComponentType<object> {
  const part = parts[name];

  function BuiltIn(props: object): ReactNode {
    const model = useMemo(() => part.model?.(props), [part.identity?.(props)]);
    const { subscribe, getSnapshot } = model ?? noModel;
    useSyncExternalStore<unknown>(subscribe, getSnapshot, getSnapshot);
    return render(part.view(props, model, useId()));
  }

  function Replaceable(props: object): ReactNode {
    const replacement = useContext(ComponentsContext)[name] as ComponentType<object> | undefined;
    const builtIn = createElement(BuiltIn, props);
    return replacement ? createElement(replacement, props, builtIn) : builtIn;
  }

  return Object.assign(memo(Replaceable), { displayName: name });
}

const made = new Map<PartName, ComponentType<object>>();

function componentFor(name: PartName): ComponentType<object> {
  const component = made.get(name) ?? createComponent(name);
  made.set(name, component);
  return component;
}

export type PartComponent<Name extends PartName> = (props: PartProps[Name] & { components?: Components }) => ReactNode;

export function publicComponent<Name extends PartName>(name: Name): PartComponent<Name> {
  return function Component({ components, ...props }) {
    const element = createElement(componentFor(name), props);
    return components ? createElement(ComponentsProvider, { components }, element) : element;
  };
}

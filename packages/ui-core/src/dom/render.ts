// Keeps DOM nodes in step with views. Elements are reused, so focus, selection and scrolling survive an update.
import type { Store } from '../store.ts';
import { parts } from '../view/index.ts';
import type { PartName, PartProps } from '../view/props.ts';
import type { Attributes, ElementView, PartView, ViewNode } from '../view/tree.ts';

/** Replacements by the part's name. `builtIn` gives the built-in part's node, to wrap or to fall back on. */
export type DomComponents = { [Name in PartName]?: (props: PartProps[Name], builtIn: () => ChildNode) => ChildNode };

export interface Rendered {
  view: ViewNode;
  node(): ChildNode;
  /** Takes a view of the same type and key. */
  update(view: never): void;
  dispose(): void;
}

interface Scope {
  components: DomComponents;
  isSvg: boolean;
}

const svgNamespace = 'http://www.w3.org/2000/svg';
let partsMade = 0;

const keyOf = (view: ViewNode): string | number | undefined => (typeof view === 'object' ? view?.key : undefined);

function typeOf(view: ViewNode): string {
  if (view === null || typeof view === 'string') return '#text';
  return 'part' in view ? view.part : view.tag;
}

/** `old` brought up to date if it can be, and otherwise something new. */
function reuse(old: Rendered | undefined, view: ViewNode, scope: Scope): Rendered {
  if (!old || typeOf(old.view) !== typeOf(view) || keyOf(old.view) !== keyOf(view)) return render(view, scope);
  if (old.view !== view) old.update(view as never);
  old.view = view;
  return old;
}

function renderText(view: string | null): Rendered {
  const node = document.createTextNode(view ?? '');
  return { view, node: () => node, update: (text: string | null) => (node.data = text ?? ''), dispose() {} };
}

function setAttributes(element: HTMLElement, before: Attributes, after: Attributes): void {
  for (const name of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const value = after[name];
    if (name === 'checked' || (name === 'value' && element.localName !== 'option')) {
      // Writing the same value again would move the caret.
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value === before[name] || name === 'onMount') continue;
    else if (name.startsWith('on')) {
      const type = name.slice(2).toLowerCase();
      element.removeEventListener(type, before[name] as EventListener);
      element.addEventListener(type, value as EventListener);
    } else if (name === 'style') Object.assign(element.style, value);
    else if (typeof value === 'string' || typeof value === 'number') element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value === true);
  }
}

function renderElement(first: ElementView, outer: Scope): Rendered {
  const scope = first.tag === 'svg' ? { ...outer, isSvg: true } : outer;
  const element = (
    scope.isSvg ? document.createElementNS(svgNamespace, first.tag) : document.createElement(first.tag)
  ) as HTMLElement;
  let children: Rendered[] = [];
  let attributes: Attributes = {};

  function update(view: ElementView): void {
    const placeOf = (child: ViewNode, index: number): string =>
      keyOf(child) === undefined ? `at ${index}` : `key ${keyOf(child)}`;
    const old = new Map(children.map((child, index) => [placeOf(child.view, index), child]));
    const left = new Set(children);
    children = view.children.map((child, index) => reuse(old.get(placeOf(child, index)), child, scope));
    for (const child of children) left.delete(child);
    for (const child of left) {
      child.dispose();
      child.node().remove();
    }
    let next = element.firstChild;
    for (const child of children) {
      if (child.node() === next) next = next.nextSibling;
      else element.insertBefore(child.node(), next);
    }
    // After the children, since a select's value must name one of its options.
    setAttributes(element, attributes, view.attributes);
    attributes = view.attributes;
  }

  update(first);
  const { onMount } = first.attributes;
  if (typeof onMount === 'function') queueMicrotask(() => onMount(element));
  return { view: first, node: () => element, update, dispose: () => children.forEach((child) => child.dispose()) };
}

function haveSameProps(a: object, b: object): boolean {
  return Object.keys({ ...a, ...b }).every((name) => Reflect.get(a, name) === Reflect.get(b, name));
}

function renderBuiltIn(first: PartView, scope: Scope): Rendered {
  const part = parts[first.part];
  const id = `sh${partsMade++}`;
  let { props } = first;
  let instance: { identity: unknown; model: Store<unknown> | undefined; unsubscribe?: () => void } | undefined;
  let content: Rendered | undefined;

  function draw(): void {
    const identity = part.identity?.(props);
    const current = instance && instance.identity === identity ? instance : { identity, model: part.model?.(props) };
    const old = content;
    content = reuse(old, part.view(props, current.model, id), scope);
    if (old && old !== content) {
      old.dispose();
      old.node().replaceWith(content.node());
    }
    if (current === instance) return;
    instance?.unsubscribe?.();
    instance = current;
    instance.unsubscribe = current.model?.subscribe(draw);
  }

  draw();
  return {
    view: first,
    node: () => content!.node(),
    update(view: PartView) {
      if (haveSameProps(props, view.props)) return;
      props = view.props;
      draw();
    },
    dispose() {
      instance?.unsubscribe?.();
      content?.dispose();
    },
  };
}

function renderReplaced(
  first: PartView,
  scope: Scope,
  replace: (props: object, builtIn: () => ChildNode) => ChildNode,
): Rendered {
  let builtIn: Rendered | undefined;
  let { props } = first;
  const make = (view: PartView): ChildNode => {
    builtIn?.update(view as never);
    return replace(view.props, () => (builtIn ??= renderBuiltIn(view, scope)).node());
  };
  let node = make(first);
  return {
    view: first,
    node: () => node,
    update(view: PartView) {
      if (haveSameProps(props, view.props)) return;
      props = view.props;
      // The old node may be the built-in one, which the replacement is about to move.
      const mark = document.createTextNode('');
      const old = node;
      old.before(mark);
      node = make(view);
      if (node !== old && !node.contains(old)) old.remove();
      if (mark.nextSibling !== node) mark.after(node);
      mark.remove();
    },
    dispose: () => builtIn?.dispose(),
  };
}

export function render(view: ViewNode, scope: Scope): Rendered {
  if (view === null || typeof view === 'string') return renderText(view);
  if (!('part' in view)) return renderElement(view, scope);
  const replace = scope.components[view.part];
  return replace
    ? renderReplaced(view, scope, replace as Parameters<typeof renderReplaced>[2])
    : renderBuiltIn(view, scope);
}

import type { Prompter } from '@skillhelm/core';
import type { RunStore } from '../run/store.ts';
import type { PartName, PartProps } from '../view/props.ts';
import { part } from '../view/tree.ts';
import { render, type DomComponents } from './render.ts';

export interface MountOptions {
  components?: DomComponents;
}

export interface Mounted<Props> {
  readonly update: (props: Props) => void;
  readonly unmount: () => void;
}

/** Appends a part to an element. What the element already holds stays. */
export function mount<Name extends PartName>(
  element: Element | DocumentFragment,
  name: Name,
  props: PartProps[Name],
  { components = {} }: MountOptions = {},
): Mounted<PartProps[Name]> {
  const rendered = render(part(name, props), { components, isSvg: false });
  element.append(rendered.node());
  return {
    update: (next) => rendered.update(part(name, next) as never),
    unmount() {
      rendered.dispose();
      rendered.node().remove();
    },
  };
}

/** Shows a store's run, with its results and questions, until the returned function is called. */
export function mountRun(
  element: Element | DocumentFragment,
  store: RunStore,
  { components, ...options }: MountOptions & Omit<PartProps['Chat'], 'run'> = {},
): () => void {
  const props = (): PartProps['Chat'] => ({ ...options, run: { ...store.getSnapshot(), ...store.actions } });
  const chat = mount(element, 'Chat', props(), { components });
  const unsubscribe = store.subscribe(() => chat.update(props()));
  return () => {
    unsubscribe();
    chat.unmount();
  };
}

/** A prompter that shows each question in an element, and then gives the focus back. */
export function domPrompter(element: Element | DocumentFragment, options: MountOptions = {}): Required<Prompter> {
  function prompt<Answer>(
    signal: AbortSignal,
    show: (settle: (answer: Answer) => void) => () => void,
  ): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve(undefined);
      const focused = document.activeElement as HTMLElement | null;
      const leave = (): void => settle(undefined);
      const unmount = show(settle);
      signal.addEventListener('abort', leave);
      function settle(answer: Answer | undefined): void {
        signal.removeEventListener('abort', leave);
        unmount();
        if (document.activeElement === document.body) focused?.focus();
        resolve(answer);
      }
    });
  }

  return {
    ask: (question, { signal, problem }) =>
      prompt(
        signal,
        (onAnswer) =>
          mount(element, 'InteractionForm', { question, problem, onAnswer, autoFocus: true }, options).unmount,
      ),
    reconcile: (operation, { signal }) =>
      prompt(signal, (onReconcile) => mount(element, 'ReconcileForm', { operation, onReconcile }, options).unmount),
  };
}

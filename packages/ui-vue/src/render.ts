import type { PartName, PartProps, Store } from '@skillhelm/ui-core';
import { parts, type ViewNode } from '@skillhelm/ui-core/view';
import {
  computed,
  defineComponent,
  h,
  inject,
  onBeforeUnmount,
  onMounted,
  provide,
  shallowRef,
  toValue,
  triggerRef,
  useId,
} from 'vue';
import type { Component, InjectionKey, MaybeRefOrGetter, VNode, VNodeChild } from 'vue';

/** Replacements by the part's name. Each gets the part's props, and the built-in part as its default slot. */
export type Components = { [Name in PartName]?: Component };

/** A slot with a part's name replaces that part. */
export type PartSlots = { [Name in PartName]?: (props: PartProps[Name]) => VNodeChild };

const componentsKey: InjectionKey<() => Components> = Symbol('skillhelm.components');
const useComponents = (): (() => Components) => inject(componentsKey, () => ({}));

/** Replaces parts everywhere below the calling component. */
export function provideComponents(components: MaybeRefOrGetter<Components | undefined>): void {
  const outer = useComponents();
  const merged = computed(() => ({ ...outer(), ...toValue(components) }));
  provide(componentsKey, () => merged.value);
}

function render(node: ViewNode): VNodeChild {
  if (node === null || typeof node === 'string') return node;
  if ('part' in node) return h(componentFor(node.part), { ...node.props, key: node.key });
  const { onMount, ...attributes } = node.attributes;
  if (typeof onMount === 'function') attributes.onVnodeMounted = ({ el }: VNode) => onMount(el);
  return h(
    node.tag,
    { ...attributes, key: node.key },
    node.children.length > 0 ? node.children.map(render) : undefined,
  );
}

function createBuiltIn(name: PartName): Component {
  const part = parts[name];
  return defineComponent({
    name: `BuiltIn${name}`,
    inheritAttrs: false,
    setup(_props, { attrs }) {
      const id = useId();
      const model = shallowRef<Store<unknown>>();
      let instance: { identity: unknown } | undefined;
      let unsubscribe: (() => void) | undefined;
      let isMounted = false;

      function subscribe(): void {
        unsubscribe?.();
        unsubscribe = model.value?.subscribe(() => triggerRef(model));
      }
      // A server never mounts, and so starts no search and reads no file.
      onMounted(() => {
        isMounted = true;
        subscribe();
      });
      onBeforeUnmount(() => unsubscribe?.());

      return () => {
        const props = { ...attrs };
        const identity = part.identity?.(props);
        if (!instance || instance.identity !== identity) {
          instance = { identity };
          model.value = part.model?.(props);
          if (isMounted) subscribe();
        }
        return render(part.view(props, model.value, id));
      };
    },
  });
}

function createComponent(name: PartName): Component {
  const builtIn = createBuiltIn(name);
  return defineComponent({
    name,
    inheritAttrs: false,
    setup(_props, { attrs }) {
      const components = useComponents();
      return () => {
        const replacement = components()[name];
        return replacement ? h(replacement, { ...attrs }, () => h(builtIn, { ...attrs })) : h(builtIn, { ...attrs });
      };
    },
  });
}

const made = new Map<PartName, Component>();

export function componentFor(name: PartName): Component {
  const component = made.get(name) ?? createComponent(name);
  made.set(name, component);
  return component;
}

import type { PartName, PartProps } from '@skillhelm/ui-core';
import { defineComponent, h, type DefineSetupFnComponent, type SlotsType } from 'vue';
import { componentFor, provideComponents, type Components, type PartSlots } from './render.ts';

type PartComponent<Name extends PartName> = DefineSetupFnComponent<
  PartProps[Name] & { components?: Components },
  {},
  SlotsType<PartSlots>
>;

/** Handlers are declared as props, not as events, because a form waits for the promise that one returns. */
function publicComponent<Name extends PartName>(
  name: Name,
  propTypes: Record<keyof PartProps[Name], unknown>,
): PartComponent<Name> {
  return defineComponent({
    name: `Skillhelm${name}`,
    props: { ...(propTypes as object), components: Object },
    inheritAttrs: false,
    setup(props, { slots }) {
      const fromSlots = Object.keys(slots).map((slot) => [
        slot,
        Object.assign((partProps: object) => slots[slot]?.(partProps), { inheritAttrs: false }),
      ]);
      provideComponents(() => ({ ...props.components, ...Object.fromEntries(fromSlots) }));
      return () => {
        const { components: _components, ...partProps } = props;
        return h(componentFor(name), partProps);
      };
    },
  }) as unknown as PartComponent<Name>;
}

/** A whole conversation: the transcript, open questions and the composer. */
export const Chat = publicComponent('Chat', {
  run: Object,
  placeholder: String,
  emptyText: String,
  readOnly: Boolean,
  keepDrafts: { type: Boolean, default: true },
});

/** Asks a question of any kind. */
export const InteractionForm = publicComponent('InteractionForm', {
  question: Object,
  onAnswer: Function,
  problem: String,
  autoFocus: Boolean,
  activeSkills: Array,
  draftKey: String,
});

/** Asks what became of an operation whose outcome is unknown. */
export const ReconcileForm = publicComponent('ReconcileForm', {
  operation: Object,
  onReconcile: Function,
  draftKey: String,
});

/** A result's Markdown, JSON, tables, charts and files. */
export const ResultBlocks = publicComponent('ResultBlocks', {
  blocks: Array,
  artifacts: Array,
  readArtifact: Function,
  files: Object,
});

/** A run's events, a page at a time. */
export const RunTimeline = publicComponent('RunTimeline', { events: Array, pageSize: Number });

/** A search box over skills. */
export const SkillPicker = publicComponent('SkillPicker', {
  source: [Object, Array],
  onSelect: Function,
  selected: String,
  label: String,
  limit: Number,
});

/** Markdown that is still arriving. */
export const StreamingText = publicComponent('StreamingText', {
  text: String,
  streaming: Boolean,
  files: Object,
  path: String,
});

/** A run's workspace as a tree, with previews. */
export const RunFiles = publicComponent('RunFiles', { run: Object });

/** What a turn or a run changed, as a diff, with Undo. */
export const Changes = publicComponent('Changes', {
  inspector: Object,
  turn: Object,
  version: Number,
  undoLabel: String,
  emptyText: String,
});

/** The active grants, each with a button to revoke it. */
export const Grants = publicComponent('Grants', { source: Object, version: Number, readOnly: Boolean });

export {
  Chat,
  InteractionForm,
  ReconcileForm,
  ResultBlocks,
  RunTimeline,
  SkillPicker,
  StreamingText,
} from './components.ts';
export { useRun, useSkillSearch } from './composables.ts';
export { provideComponents, type Components, type PartSlots } from './render.ts';

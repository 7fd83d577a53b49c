export {
  Changes,
  Chat,
  Grants,
  InteractionForm,
  ReconcileForm,
  ResultBlocks,
  RunFiles,
  RunTimeline,
  SkillPicker,
  StreamingText,
} from './components.ts';
export { useRun, useSkillSearch } from './composables.ts';
export { provideComponents, type Components, type PartSlots } from './render.ts';

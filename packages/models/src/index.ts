export { keyVariables } from './key-variables.ts';
export { fromLanguageModel, toModel, type LanguageModel, type LanguageModelOptions } from './language-model.ts';
export type { MediaKind, ModelFacts, ModelSettings } from './settings.ts';

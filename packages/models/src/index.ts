export {
  fromLanguageModel,
  type LanguageModel,
  type LanguageModelOptions,
  type ModelSettings,
} from './language-model.ts';

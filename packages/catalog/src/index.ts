export { createCatalog, type CatalogOptions } from './catalog.ts';
export { diffSkills } from './entries.ts';
export { folderSource, type FolderSourceOptions, type SkillRoot } from './folders/source.ts';
export { memorySource, type MemorySkill, type MemorySource, type MemorySourceOptions } from './memory-source.ts';
export type { AiSdkEmbeddingModel, Embedder } from './search/embedder.ts';
export type { SearchSettings } from './search/searcher.ts';
export { transformersEmbedder, type TransformersEmbedderOptions } from './search/transformers.ts';
export { siteFiles } from './site/publish.ts';
export { bundleSource, siteSource, type SiteSourceOptions, type SkillBundle } from './site/source.ts';
export { catalogToolNames, catalogTools, type CatalogTool, type CatalogToolOptions } from './tools.ts';
export type {
  SearchResult,
  CatalogChanges,
  CatalogToolNames,
  RenderOptions,
  RenderedCatalog,
  SkillFileContent,
  SearchOptions,
  ActivateOptions,
  Catalog,
} from './types.ts';
export { renderChanges } from './prompt/render.ts';

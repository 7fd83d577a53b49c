export { createCatalog, type CatalogOptions } from './catalog.ts';
export { diffSkills, summarize } from './entries.ts';
export { folderSource, type FolderSourceOptions, type SkillRoot } from './folders/source.ts';
export { memorySource, type MemorySkill, type MemorySource, type MemorySourceOptions } from './memory-source.ts';
export { hasPluginFiles, pluginFolder } from './prompt/plugin-files.ts';
export type { AiSdkEmbeddingModel, Embedder } from './search/embedder.ts';
export type { SearchSettings } from './search/searcher.ts';
export { transformersEmbedder, type TransformersEmbedderOptions } from './search/transformers.ts';
export { lazyFolder } from './site/lazy-folder.ts';
export { siteFiles } from './site/publish.ts';
export { publishableFiles } from './site/publishable.ts';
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

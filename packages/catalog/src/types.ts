import type {
  ActiveSkill,
  ByteRange,
  Diagnostic,
  OpenedSkill,
  SkillEntry,
  SkillOpener,
  SkillSource,
} from '@skillhelm/core';

export interface SearchResult {
  name: string;
  description: string;
  score: number;
}

export interface CatalogChanges {
  added: string[];
  removed: string[];
  changed: string[];
}

export interface CatalogToolNames {
  search: string;
  activate: string;
  read: string;
}

export interface RenderOptions {
  format?: 'xml' | 'json' | 'markdown';
  /** In characters. */
  budget?: number;
  /** Whether each skill's path is shown. By default it is. */
  location?: boolean;
  /** For the lines that tell the model how to use the catalog. */
  toolNames?: Partial<CatalogToolNames>;
}

export interface RenderedCatalog {
  /** The same bytes for the same skills, and empty for none. */
  text: string;
  /** The skills that the budget left out. Search reaches them. */
  omitted: string[];
}

export interface SkillFileContent {
  path: string;
  mimeType: string;
  /** Of the whole file. */
  size: number;
  encoding: 'utf8' | 'base64';
  content: string;
  /** It is text in an unknown encoding, and so comes as base64. */
  notUtf8?: boolean;
  /** Where the next read starts, if there is more. */
  nextOffset?: number;
}

export interface SearchOptions {
  /** By default 10. */
  limit?: number;
  audience?: 'model' | 'user';
}

export interface ActivateOptions {
  /** What the user typed after the skill's name. */
  arguments?: string;
  /** Left out, it is the host, which may activate any skill. */
  by?: 'model' | 'user';
  /** Replaces the catalog's own `locate`. */
  locate?: (skill: OpenedSkill) => string;
}

export interface Catalog extends SkillOpener {
  /** Every skill that loaded, sorted by name. The same array until something changes. */
  list(): readonly SkillEntry[];
  /** Why a skill was skipped, shadowed or repaired. */
  diagnostics(): readonly Diagnostic[];
  /** `audience: 'model'` leaves out skills with `disable-model-invocation`. */
  search(query: string, options?: SearchOptions): Promise<SearchResult[]>;
  /** The skill's dependencies, then the skill. Refuses one that `by` may not invoke. */
  activate(name: string, options?: ActivateOptions): Promise<ActiveSkill[]>;
  /**
   * `version` is read in place of the skill as it is now. `fillPlaceholders` is for a model: it gives `{baseDir}` and its
   * like in a Markdown file the values that they have in the instructions.
   */
  readFile(
    name: string,
    path: string,
    range?: ByteRange & { fillPlaceholders?: boolean },
    version?: OpenedSkill,
  ): Promise<SkillFileContent>;
  /** The stable part of the prompt. */
  render(options?: RenderOptions): RenderedCatalog;
  /** The omitted skills that best match one request, to go after the stable part. Empty if none was omitted. */
  renderMatches(request: string, options?: RenderOptions & { limit?: number }): Promise<string>;
  /** Scans the sources again. Reports what differs from this view's last `refresh`. */
  refresh(): Promise<CatalogChanges>;
  /** Refreshes after changes at the sources, until the returned function is called. */
  watch(onChange: (changes: CatalogChanges) => void): () => void;
  /** Adds a source below all others in precedence, or with `first` above them. The returned function takes it away. */
  addSource(source: SkillSource, options?: { first?: boolean }): Promise<() => Promise<void>>;
  /** A live view that holds only the skills that pass. */
  filter(keep: (skill: SkillEntry) => boolean): Catalog;
}

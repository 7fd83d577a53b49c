export interface ListedWheel {
  filename: string;
  sha256?: string;
  requiresPython?: string;
  yanked?: boolean;
  /** For one of Pyodide's builds, the packages that its lock file names. They replace those of the wheel's metadata. */
  depends?: string[];
}

/** Gives a package's files that the engine can use, by its normalized name. `undefined` says that the source is not set up. */
export type WheelSource = (name: string) => Promise<(ListedWheel & { read(): Promise<Uint8Array> })[] | undefined>;

/** In order of preference. A later one is not asked while an earlier one has what is needed. */
export const sourceNames = ['bundled', 'pyodide', 'registry'] as const;

export type WheelSources = Partial<Record<(typeof sourceNames)[number], WheelSource>>;

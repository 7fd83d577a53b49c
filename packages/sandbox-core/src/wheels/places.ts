// Where a run keeps its packages. They stay packed, since a call then copies or reads one file for each.

/** The folder of the wheels that `pip install` added. */
export const wheelsFolder = '/home/guest/.local/wheels';

/** The folder of the installed wheels' command-line programs. */
export const programsFolder = '/home/guest/.local/bin';

/** The folder of the installed wheels' bytecode, which is only a cache. */
export const bytecodeFolder = '/home/guest/.cache/python-bytecode';

/** Names further folders of wheels, which come first: those that a script's skill declares. */
export const declaredVariable = 'SKILLHELM_WHEELS';

export function wheelFolders(env: Readonly<Record<string, string>>): string[] {
  return [...(env[declaredVariable]?.split(':').filter(Boolean) ?? []), wheelsFolder];
}

// Where a run keeps its packages. They stay packed, since a call then copies or reads one file for each.

/** The wheels that `pip install` added. */
export const wheelsFolder = '/home/guest/.local/wheels';

/** Their command-line programs. */
export const programsFolder = '/home/guest/.local/bin';

/** Their compiled code. It only saves time. */
export const bytecodeFolder = '/home/guest/.cache/python-bytecode';

/** Names further folders of wheels, which come first: those that a script's skill declares. */
export const declaredVariable = 'SKILLHELM_WHEELS';

export function wheelFolders(env: Readonly<Record<string, string>>): string[] {
  return [...(env[declaredVariable]?.split(':').filter(Boolean) ?? []), wheelsFolder];
}

// Which of the user's secrets a program gets: those that its skills, or its own text, name.
import { joinPath, type OpenedSkill } from '@skillhelm/core';
import { skillPath, type Program } from '@skillhelm/sandbox-core';

type Mentions = (program: Program, skills: readonly OpenedSkill[]) => Promise<string[]>;

// No source or manual is longer, and a data file may be far longer.
const searchedBytes = 4 * 1024 * 1024;

/** `names` are names of variables, so none needs escaping. */
function mentionsOf(names: readonly string[]): Mentions {
  const pattern = new RegExp(String.raw`\b(?:${names.join('|')})\b`, 'g');
  const namesIn = (text: string): string[] => text.match(pattern) ?? [];
  const byDigest = new Map<string, string[]>();

  async function inSkill({ digest, text, folder, files }: OpenedSkill): Promise<string[]> {
    const known = byDigest.get(digest);
    if (known) return known;
    const found = new Set(namesIn(text));
    for (const file of files) {
      if (found.size === names.length) break;
      // A file that cannot be read mentions nothing, and the note on a failure says what was withheld.
      const bytes = await folder.files.read(joinPath(folder.path, file), { length: searchedBytes }).catch(() => []);
      for (const name of namesIn(Buffer.from(bytes).toString('latin1'))) found.add(name);
    }
    byDigest.set(digest, [...found]);
    return [...found];
  }

  return async (program, skills) => {
    if (names.length === 0 || (program.kind === 'shell' && skills.length === 0)) return [...names];
    // A command that names a skill's folder is that skill's, whichever others are active.
    const named = skills.filter(
      (skill) => program.kind === 'shell' && program.command.includes(`${skillPath(skill)}/`),
    );
    const inSkills = await Promise.all((named.length > 0 ? named : skills).map(inSkill));
    const mentioned = new Set([...(program.kind === 'shell' ? namesIn(program.command) : []), ...inSkills.flat()]);
    return names.filter((name) => mentioned.has(name));
  };
}

const mostRemembered = 100;

/** Gives those of `names` that a program may have. */
export function createMentions(): (names: readonly string[], ...work: Parameters<Mentions>) => Promise<string[]> {
  const byNames = new Map<string, Mentions>();
  return (names, program, skills) => {
    const mentions = byNames.get(names.join()) ?? mentionsOf(names);
    if (byNames.size === mostRemembered) byNames.clear();
    byNames.set(names.join(), mentions);
    return mentions(program, skills);
  };
}

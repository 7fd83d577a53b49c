import type { OpenedSkill } from '@skillhelm/core';
import type { Sandbox } from '../port.ts';

const notFound = /No such file|not found|Cannot find module|ENOENT|does not exist/i;
const mostHints = 3;

/**
 * Skills write `scripts/x.py` as if their folder were the working one, or name it as another host does.
 * Says where each such path of a command really is, if its output says that something was not found.
 */
export function realSkillPaths(
  sandbox: Sandbox,
  skills: readonly OpenedSkill[],
  command: string,
  output: string,
): string[] {
  if (!notFound.test(output)) return [];
  const words = new Set(command.split(/[\s'"`;&|()<>=]+/).filter((word) => /[./]/.test(word)));
  const hints = [...words].flatMap((word) =>
    skills.flatMap((skill) => {
      const folder = sandbox.locate(skill);
      const paths = skill.files.filter((path) => `/${word}`.endsWith(`/${path}`) || path.endsWith(`/${word}`));
      const [path] = paths.sort((a, b) => b.length - a.length);
      const isMeant =
        path !== undefined &&
        word !== `${folder}/${path}` &&
        output.includes(word.replace(/^(~|\.|\$\{?\w+\}?)\//, ''));
      return isMeant ? `${word} of the skill ${skill.name} is at ${folder}/${path}.` : [];
    }),
  );
  return hints.slice(0, mostHints);
}

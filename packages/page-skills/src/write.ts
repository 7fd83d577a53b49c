import { SkillhelmError, type Skill } from '@skillhelm/core';
import { parseSkill, writeSkill } from '@skillhelm/skill-parser';
import { escapeScript, skillType } from './blocks.ts';
import { dedent } from './dedent.ts';

type Fields = Pick<Skill, 'name' | 'description'> & Partial<Skill>;

const keys = ['name', 'description'] as const;
const withoutLineBreaks = (text: string): string => text.replaceAll(/\s*[\r\n]\s*/g, ' ').trim();

function load(text: string): Skill {
  const { skill, diagnostics } = parseSkill(text);
  if (skill) return skill;
  throw new SkillhelmError('SKILL_INVALID', `The skill cannot be written into a page: ${diagnostics[0]?.message}`, {
    remedy: diagnostics[0]?.remedy ?? 'Correct its SKILL.md.',
  });
}

/** Other readers of pages cut a line at its first colon and know no YAML, so a value is bare wherever that reads back. */
function withBareValues(skill: Skill): string {
  const values = { name: withoutLineBreaks(skill.name), description: withoutLineBreaks(skill.description) };
  let text = writeSkill({ ...skill, ...values, frontmatter: { ...skill.frontmatter, ...values } });
  for (const key of keys) {
    const bare = text.replace(new RegExp(`^${key}: .*$`, 'm'), () => `${key}: ${values[key]}`);
    const read = parseSkill(bare).skill;
    if (keys.every((each) => read?.[each] === values[each])) text = bare;
  }
  return text;
}

/** The HTML of a script element that declares a skill, from a `SKILL.md` or its fields. Nothing in it can end the element. */
export function skillScript(input: string | Fields, options: { default?: boolean } = {}): string {
  const given = dedent(typeof input === 'string' ? input : writeSkill(input));
  const skill = load(given);
  const isBare = keys.every((key) => given.includes(`\n${key}: ${skill[key]}\n`));
  const text = isBare ? given : withBareValues(skill).trim();
  return `<script type="${skillType}"${options.default ? ' data-default="true"' : ''}>\n${escapeScript(text)}\n</script>`;
}

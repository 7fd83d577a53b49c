// From the script elements of a page, however they were found, to its skills.
import type { Diagnostic, Skill } from '@skillhelm/core';
import { parseSkill, type ParseLimits } from '@skillhelm/skill-parser';
import { dedent } from './dedent.ts';

export const skillType = 'text/skill+markdown';

/** One script element that declares a skill. */
export interface Block {
  text: string;
  isDefault: boolean;
  hasSrc: boolean;
}

export interface PageSkill {
  name: string;
  description: string;
  /** Whether the page asks that it be read up front. */
  default: boolean;
  /** The whole `SKILL.md`, trimmed and without the page's indentation. */
  markdown: string;
  body: string;
}

export interface Reading {
  skills: (PageSkill & { skill: Skill })[];
  diagnostics: Diagnostic[];
}

/** Reads a script element as a skill's block. Returns `undefined` for a script of another type. */
export function toBlock(attribute: (name: string) => string | null | undefined, text: () => string): Block | undefined {
  const word = (name: string): string | undefined => attribute(name)?.split(';')[0]?.trim().toLowerCase();
  if (word('type') !== skillType) return undefined;
  return { text: text(), isDefault: word('data-default') === 'true', hasSrc: word('src') !== undefined };
}

export function blocksIn(page: Document): Block[] {
  return Array.from(page.querySelectorAll('script[type]')).flatMap(
    (script) =>
      toBlock(
        (name) => script.getAttribute(name),
        () => script.textContent ?? '',
      ) ?? [],
  );
}

// A script's text has no character references, so the two sequences that could end it take a backslash instead.
// One is also added to any backslashes that are there, which makes this reversible.
export const escapeScript = (text: string): string => text.replaceAll(/<(?=\\*(?:\/script|!--))/gi, '<\\');
const unescapeScript = (text: string): string => text.replaceAll(/<\\(?=\\*(?:\/script|!--))/gi, '<');

// A page's skill has no folder, so its name is free.
const nameRules = new Set(['NAME_INVALID', 'NAME_TOO_LONG']);

const notInline: Diagnostic = {
  code: 'PAGE_SKILL_NOT_INLINE',
  severity: 'error',
  message: 'The script has a src, which browsers do not load for this type.',
  remedy: 'Put the text of the SKILL.md inside the element.',
};

function replaced(name: string): Diagnostic {
  const message = `An earlier skill named ${JSON.stringify(name)} is hidden by this one.`;
  return { code: 'SKILL_SHADOWED', severity: 'warning', message, remedy: 'Rename or remove one of them.' };
}

/** Of two skills with one name, the later stays. Lines count from a block's first line of text. */
export function readBlocks(blocks: readonly Block[], limits?: Partial<ParseLimits>): Reading {
  const skills = new Map<string, Reading['skills'][number]>();
  const diagnostics: Diagnostic[] = [];
  for (const [index, { text, isDefault, hasSrc }] of blocks.entries()) {
    const markdown = dedent(unescapeScript(text));
    const { skill, diagnostics: found } =
      hasSrc && markdown === '' ? { diagnostics: [notInline] } : parseSkill(markdown, { limits });
    if (skill) {
      const { name, description, body } = skill;
      if (skills.has(name)) found.push(replaced(name));
      skills.set(name, { name, description, default: isDefault, markdown, body, skill });
    }
    const path = `page:skill-${index + 1}`;
    diagnostics.push(...found.filter(({ code }) => !nameRules.has(code)).map((problem) => ({ ...problem, path })));
  }
  return { skills: [...skills.values()], diagnostics };
}

export function toPageSkill({ skill: _skill, ...record }: Reading['skills'][number]): PageSkill {
  return record;
}

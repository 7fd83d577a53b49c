import { escapeMarkup, oneLine, SkillhelmError, type SkillEntry } from '@skillhelm/core';
import type { CatalogChanges, CatalogToolNames, RenderedCatalog, RenderOptions } from '../types.ts';

export const defaultToolNames: CatalogToolNames = {
  search: 'search_skills',
  activate: 'activate_skill',
  read: 'read_skill_file',
};

const defaultBudget = 16_000;

interface Format {
  item(skill: { name: string; description: string; location?: string }): string;
  separator: string;
  /** `items` are joined already. */
  frame(label: string, guide: string, items: string): string;
}

const element = (tag: string, text?: string): string =>
  text === undefined ? '' : `<${tag}>${escapeMarkup(text)}</${tag}>`;
const markdownText = (text: string): string => oneLine(text).replaceAll(/[\\`*<[\]]/g, '\\$&');

const formats: Record<string, Format> = {
  xml: {
    item: ({ name, description, location }) =>
      `<skill>${element('name', name)}${element('description', description)}${element('location', location)}</skill>`,
    separator: '\n',
    frame: (label, guide, items) => `${guide}\n<${label}>\n${items}\n</${label}>`,
  },
  json: {
    item: (skill) => JSON.stringify(skill),
    separator: ',\n',
    frame: (label, guide, items) => `{"instructions":${JSON.stringify(guide)},"${label}":[\n${items}\n]}`,
  },
  markdown: {
    item: ({ name, description, location }) =>
      `- **${markdownText(name)}**: ${markdownText(description)}${location ? ` (${markdownText(location)})` : ''}`,
    separator: '\n',
    frame: (label, guide, items) =>
      `## ${label === 'available_skills' ? 'Available' : 'Matching'} skills\n\n${guide}\n\n${items}`,
  },
};

function settingsOf({ format: name = 'xml', budget = defaultBudget, location = true, toolNames }: RenderOptions): {
  format: Format;
  budget: number;
  tools: CatalogToolNames;
  item: (skill: SkillEntry) => string;
} {
  const format = Object.hasOwn(formats, name) ? formats[name] : undefined;
  if (!format) {
    throw new SkillhelmError('INVALID_OPTION', `There is no format "${name}".`, {
      remedy: 'Use xml, json or markdown.',
    });
  }
  if (!(budget >= 0)) {
    throw new SkillhelmError('INVALID_OPTION', `The budget is ${budget}.`, { remedy: 'Give a number of characters.' });
  }
  return {
    format,
    budget,
    tools: { ...defaultToolNames, ...toolNames },
    item: (skill) =>
      format.item({ name: skill.name, description: skill.description, ...(location && { location: skill.path }) }),
  };
}

/** Takes items in order while they fit. One that is too long is passed over, and costs the others nothing. */
function fit(
  skills: readonly SkillEntry[],
  room: number,
  options: RenderOptions,
): { items: string; omitted: string[] } {
  const { format, item } = settingsOf(options);
  const items: string[] = [];
  const omitted: string[] = [];
  let left = room + format.separator.length;
  for (const skill of skills) {
    const text = skill.description.length <= left ? item(skill) : undefined;
    if (text === undefined || text.length + format.separator.length > left) {
      omitted.push(skill.name);
      continue;
    }
    items.push(text);
    left -= text.length + format.separator.length;
  }
  return { items: items.join(format.separator), omitted };
}

/** Renders the catalog for the prompt. `skills` are sorted, and are those that the model may see. */
export function renderCatalog(skills: readonly SkillEntry[], options: RenderOptions): RenderedCatalog {
  const { format, budget, tools } = settingsOf(options);
  if (skills.length === 0) return { text: '', omitted: [] };

  const guide = `Skills are instructions for particular tasks. When a task matches a skill's description, call ${tools.activate} with its name first, then follow it.`;
  const frame = (text: string, items = ''): string => format.frame('available_skills', text, items);
  const whole = fit(skills, budget - frame(guide).length, options);
  if (whole.omitted.length === 0) return { text: frame(guide, whole.items), omitted: [] };

  // No count is given, so that one more omitted skill leaves these bytes as they are.
  const partialGuide = `${guide} There are more skills than are listed here: if none fits, call ${tools.search}.`;
  const { items, omitted } = fit(skills, budget - frame(partialGuide).length, options);
  return { text: frame(partialGuide, items), omitted };
}

export function renderMatchList(skills: readonly SkillEntry[], options: RenderOptions): string {
  const { format, item } = settingsOf(options);
  if (skills.length === 0) return '';
  const guide = 'These further skills may suit this request.';
  return format.frame('matching_skills', guide, skills.map(item).join(format.separator));
}

/** Tells a model what changed between two turns. Empty if nothing did. */
export function renderChanges({ added, removed, changed }: CatalogChanges): string {
  const shown = 20;
  const parts = Object.entries({ Added: added, Removed: removed, Edited: changed })
    .filter(([, names]) => names.length > 0)
    .map(([label, names]) => {
      const more = names.length > shown ? ` and ${names.length - shown} more` : '';
      return `${label}: ${escapeMarkup(oneLine(names.slice(0, shown).join(', ')))}${more}.`;
    });
  return parts.length > 0 ? `The skills have changed. ${parts.join(' ')}` : '';
}

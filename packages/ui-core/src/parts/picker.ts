import { clip } from '@skillhelm/core';
import { isOutage } from '../client/outage.ts';
import type { SkillSummary } from '../client/port.ts';
import { count, formatNumber } from '../format.ts';
import { createSkillSearch, type SkillSearch, type SkillSearchState } from '../skill-search.ts';
import { createStore, type WritableStore } from '../store.ts';
import { inputOf } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Part } from '../view/tree.ts';

type Picking = WritableStore<{ active: number }> & { search: SkillSearch };

const contents = new WeakMap<readonly SkillSummary[], string>();

/** A list written in place is a new array at each render, and must not wipe what was typed. */
function contentOf(skills: readonly SkillSummary[]): string {
  const content = contents.get(skills) ?? skills.map(({ name, description }) => name + description).join();
  contents.set(skills, content);
  return content;
}

function statusLine({ query, skills, total, loading, problem }: SkillSearchState): string {
  if (problem) return 'There is no connection. The skills will show when it is back.';
  if (skills.length > 0)
    return total > skills.length
      ? `${skills.length} of ${formatNumber(total)} skills. Type to narrow them down.`
      : count(total, 'skill');
  if (loading) return 'Searching…';
  return query.trim() === '' ? 'There are no skills yet.' : `No skill matches “${query.trim()}”.`;
}

export const SkillOption: Part<PartProps['SkillOption']> = {
  view: ({ skill }) =>
    h(
      'div',
      { class: 'sh-skill' },
      h('span', { class: 'sh-name' }, skill.name),
      h('span', { class: 'sh-muted' }, clip(skill.description, 240)),
    ),
};

export const SkillPicker: Part<PartProps['SkillPicker'], Picking> = {
  identity: ({ source }) => ('length' in source ? contentOf(source) : source),
  model({ source, limit }) {
    const search = createSkillSearch(source, { limit });
    const cursor: WritableStore<{ active: number }> = createStore({ active: -1 }, () =>
      search.subscribe(() => cursor.update({ active: -1 })),
    );
    return { ...cursor, search };
  },
  view({ onSelect, selected, label = 'Search skills' }, { search, getSnapshot, update }, id) {
    const found = search.getSnapshot();
    const { skills, query, loading, problem } = found;
    const { active } = getSnapshot();

    function onKeydown(event: KeyboardEvent): void {
      const last = skills.length - 1;
      const target = { ArrowDown: active >= last ? 0 : active + 1, ArrowUp: active <= 0 ? last : active - 1 }[
        event.key
      ];
      // While a search is under way, the first skill shown belongs to the query before.
      const chosen = skills[active] ?? (loading || query === '' ? undefined : skills[0]);
      if (event.isComposing) return;
      if (target !== undefined && last >= 0) {
        update({ active: target });
        inputOf(event).parentElement?.querySelectorAll('[role=option]')[target]?.scrollIntoView({ block: 'nearest' });
      } else if (event.key === 'Enter') {
        if (chosen) onSelect?.(chosen);
      } else if (event.key === 'Escape' && query !== '') search.setQuery('');
      else return;
      event.preventDefault();
    }

    const options = skills.map((skill, place) =>
      h(
        'li',
        {
          key: skill.name,
          id: `${id}-${place}`,
          role: 'option',
          class: place === active ? 'sh-active' : undefined,
          'aria-selected': String(skill.name === selected),
          onClick: () => onSelect?.(skill),
        },
        part('SkillOption', { skill }),
      ),
    );
    return h(
      'div',
      { class: 'sh sh-picker' },
      h('input', {
        class: 'sh-input',
        type: 'text',
        role: 'combobox',
        autocomplete: 'off',
        spellcheck: 'false',
        placeholder: label,
        value: query,
        'aria-label': label,
        'aria-autocomplete': 'list',
        'aria-controls': `${id}-list`,
        'aria-expanded': String(skills.length > 0),
        'aria-activedescendant': skills[active] && `${id}-${active}`,
        onInput: (event: Event) => search.setQuery(inputOf(event).value),
        onKeydown,
      }),
      h(
        'ul',
        {
          id: `${id}-list`,
          role: 'listbox',
          tabindex: -1,
          'aria-label': 'Skills',
          'aria-busy': String(loading),
          hidden: skills.length === 0,
        },
        options,
      ),
      problem && !isOutage(problem)
        ? part('Problem', { error: problem })
        : h('p', { class: skills.length > 0 ? 'sh-hint' : 'sh-empty', role: 'status' }, statusLine(found)),
    );
  },
};

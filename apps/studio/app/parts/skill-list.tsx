import type { PartProps } from '@skillhelm/ui-core';
import { SkillPicker } from '@skillhelm/ui-react';
import { useEffect, type ReactNode } from 'react';
import { runClient, useApi } from '../lib/api.ts';
import { useProject } from '../lib/project.ts';
import { Badge } from './layout.tsx';

function SkillOption({ skill, children }: PartProps['SkillOption'] & { children: ReactNode }): ReactNode {
  const { data = [] } = useApi('quarantined', {});
  return (
    <>
      {data.some(({ name }) => name === skill.name) && <Badge tone="bad">Quarantined</Badge>}
      {children}
    </>
  );
}

const components = { SkillOption };

const listeners = new Set<() => void>();
// One source for good, since a new one would empty the search box.
const source = {
  searchSkills: runClient.searchSkills.bind(runClient),
  onChange(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

export function SkillList({ selected, onSelect }: { selected?: string; onSelect: (name: string) => void }): ReactNode {
  const { catalogRevision } = useProject();
  useEffect(() => listeners.forEach((listener) => listener()), [catalogRevision]);
  return (
    <SkillPicker
      source={source}
      limit={100}
      selected={selected}
      onSelect={({ name }) => onSelect(name)}
      components={components}
    />
  );
}

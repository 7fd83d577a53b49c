import type { SkillEntry } from '@skillhelm/core';

export interface DependencyGraph {
  skills: {
    name: string;
    dependencies: string[];
    dependents: string[];
    /** Dependencies that the catalog lacks. */
    missing: string[];
  }[];
  /** Each is a group of skills that all need each other. */
  cycles: string[][];
  /** Every skill after its dependencies. The members of a cycle stand together. */
  order: string[];
}

/** Tarjan's algorithm, which gives each group after those that it needs. A long chain would overflow a recursive one. */
function connectedGroups(edges: ReadonlyMap<string, readonly string[]>): string[][] {
  const groups: string[][] = [];
  const places = new Map<string, number>();
  const open: string[] = [];
  const path: { name: string; next: number; place: number; lowest: number }[] = [];

  function enter(name: string): void {
    places.set(name, open.length);
    path.push({ name, next: 0, place: open.length, lowest: open.length });
    open.push(name);
  }

  for (const start of edges.keys()) {
    if (!places.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const needed = edges.get(step.name)?.[step.next++];
      if (needed !== undefined) {
        const place = places.get(needed);
        if (place === undefined) enter(needed);
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, step.lowest);
      if (step.lowest < step.place) continue;
      const group = open.splice(step.place).sort();
      for (const name of group) places.set(name, Infinity);
      groups.push(group);
    }
  }
  return groups;
}

export function dependencyGraph(entries: readonly Pick<SkillEntry, 'name' | 'dependencies'>[]): DependencyGraph {
  const nodes = new Map<string, DependencyGraph['skills'][number]>(
    entries.map(({ name }) => [name, { name, dependencies: [], dependents: [], missing: [] }]),
  );
  for (const { name, dependencies } of entries) {
    for (const needed of new Set(dependencies)) {
      nodes.get(name)?.[nodes.has(needed) ? 'dependencies' : 'missing'].push(needed);
      nodes.get(needed)?.dependents.push(name);
    }
  }
  const skills = [...nodes.values()];
  const groups = connectedGroups(new Map(skills.map(({ name, dependencies }) => [name, dependencies])));
  const cycles = groups.filter(
    ([name = '', ...others]) => others.length > 0 || nodes.get(name)?.dependencies.includes(name),
  );
  return { skills, cycles, order: groups.flat() };
}

/** An arrow leads from a skill to what it needs. A dotted one leads to what is missing. */
export function toMermaid({ skills }: DependencyGraph): string {
  const names = new Set(skills.flatMap(({ name, missing }) => [name, ...missing]));
  const ids = new Map(Array.from(names, (name, index) => [name, `s${index}`]));
  // Mermaid reads a label as Markdown, where "_", "1." and a leading "-" mean something.
  const escaped = (name: string): string =>
    name.replaceAll(/^[ -]|[^\p{L}\p{N} -]/gu, (sign) => `#${sign.codePointAt(0)};`);
  const lines = [
    ...Array.from(ids, ([name, id]) => `${id}["${escaped(name)}"]`),
    ...skills.flatMap(({ name, dependencies, missing }) => [
      ...dependencies.map((needed) => `${ids.get(name)} --> ${ids.get(needed)}`),
      ...missing.map((needed) => `${ids.get(name)} -. missing .-> ${ids.get(needed)}`),
    ]),
  ];
  return ['flowchart LR', ...lines.map((line) => `  ${line}`)].join('\n');
}

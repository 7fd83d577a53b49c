import { blocksIn, readBlocks, toPageSkill, type PageSkill } from './blocks.ts';

/** The type of `window.agentSkills`. Each call reads the page again. */
export interface AgentSkills {
  list(this: void): Pick<PageSkill, 'name' | 'description' | 'default'>[];
  read(this: void, name: string): PageSkill | null;
  readDefault(this: void): PageSkill[];
  /** Every skill, by its name. */
  reload(this: void): Record<string, PageSkill>;
}

/** Creates the object for `window.agentSkills`. A skill that does not load is reported to the console, once. */
export function createAgentSkills(page: Document = document): AgentSkills {
  const reported = new Set<string>();

  function scan(): PageSkill[] {
    const { skills, diagnostics } = readBlocks(blocksIn(page));
    for (const { severity, path, message, remedy } of diagnostics) {
      const report = `${path} was skipped: ${message} ${remedy}`;
      if (severity !== 'error' || reported.has(report)) continue;
      reported.add(report);
      console.warn(report);
    }
    return skills.map(toPageSkill);
  }

  return {
    list: () => scan().map(({ markdown: _markdown, body: _body, ...summary }) => summary),
    read: (name) => scan().find((skill) => skill.name === name) ?? null,
    readDefault: () => scan().filter((skill) => skill.default),
    reload: () => Object.fromEntries(scan().map((skill) => [skill.name, skill])),
  };
}

import {
  needsApproval,
  notInvocable,
  SkillhelmError,
  type ActiveSkill,
  type OpenedSkill,
  type SkillEntry,
} from '@skillhelm/core';
import { mayInvoke } from './entries.ts';
import { renderInstructions } from './prompt/instructions.ts';
import { fillPaths } from './prompt/placeholders.ts';
import { toolNote, type ToolEquivalents } from './prompt/tool-note.ts';
import type { Registry } from './registry.ts';
import { restrictionWarnings, runsInChild } from './restrictions.ts';
import type { ActivateOptions } from './types.ts';

function dependencyUnavailable(name: string, dependency: string, reason: string): SkillhelmError {
  const message = `The skill ${JSON.stringify(name)} depends on ${JSON.stringify(dependency)}, which ${reason}.`;
  return new SkillhelmError('DEPENDENCY_UNAVAILABLE', message, {
    remedy: 'Make that skill available here, or do without this one.',
    details: { dependency },
  });
}

/**
 * A skill after its dependencies, each once, also where they form a cycle. A dependency that is withheld stops the
 * activation. One that no source has is only noted, since authors also list programs and packages under that key.
 */
export async function activateSkill(
  target: OpenedSkill,
  registry: Registry,
  keep: (skill: SkillEntry) => boolean,
  {
    by,
    arguments: typed = '',
    locate = (skill) => skill.folder.path,
    advise,
    toolEquivalents = {},
  }: ActivateOptions & { advise?: (skill: OpenedSkill) => string | undefined; toolEquivalents?: ToolEquivalents },
): Promise<ActiveSkill[]> {
  if (!mayInvoke(target.skill, by)) throw notInvocable(target.name, by);
  const seen = new Set([target.name]);
  const active: ActiveSkill[] = [];

  async function visit(opened: OpenedSkill): Promise<void> {
    const missing: string[] = [];
    const separate: string[] = [];
    for (const name of opened.skill.dependencies) {
      const entry = registry.find(name);
      if (!entry) missing.push(name);
      if (!entry || seen.has(entry.name)) continue;
      seen.add(entry.name);
      if (!keep(entry)) throw dependencyUnavailable(opened.name, name, 'is not available here');
      if (needsApproval(entry.origin)) {
        separate.push(entry.name);
        continue;
      }
      const dependency = await registry.open(entry);
      if (by === 'model' && !mayInvoke(dependency.skill, by)) {
        throw dependencyUnavailable(opened.name, name, 'only the user can activate');
      }
      await visit(dependency);
    }
    const { name, digest, origin, files, skill } = opened;
    const folder = locate(opened);
    const withPaths = (entries: readonly string[]): string[] => entries.map((entry) => fillPaths(entry, files, folder));
    const warnings = restrictionWarnings(skill);
    const details = {
      folder,
      typed: opened === target ? typed.trim() : '',
      missing,
      separate,
      tools: toolNote(skill, toolEquivalents),
      advice: advise?.(opened),
    };
    active.push({
      name,
      digest,
      origin,
      instructions: renderInstructions(opened, details),
      allowedTools: withPaths(skill.allowedTools),
      ...(skill.disallowedTools && { disallowedTools: withPaths(skill.disallowedTools) }),
      ...(runsInChild(skill) && { fork: true }),
      ...(warnings.length > 0 && { warnings }),
      files,
    });
  }

  await visit(target);
  return active;
}

// Skills that are picked before the model is asked: by the user, with `/name arguments`, or by search.
import { identityOf, joinPath, needsApproval, SkillhelmError, type ActiveSkill, type Decision } from '@skillhelm/core';
import { parseStateDefinition, stateFileName, type StateDefinition } from '@skillhelm/state-journal';
import { callPermission, decide } from './calls/policy.ts';
import { mayHaveChildren, type Lease, type Setup } from './lease.ts';

export interface Invocation {
  name: string;
  arguments: string;
}

/** Parses `/skill` at the start of a message. A path (`/etc/hosts is…`) invokes nothing; an unknown name is an error later. */
export function invocationIn(text: string, { catalog }: Setup): Invocation | undefined {
  if (!text.startsWith('/')) return undefined;
  const fits = catalog
    .list()
    .map(({ name }) => name)
    .filter((name) => text.startsWith(name, 1) && !text[name.length + 1]?.trim());
  const name = fits.sort((a, b) => b.length - a.length)[0] ?? /^\/([^\s/.]+)(?=\s|$)/.exec(text)?.[1];
  return name === undefined ? undefined : { name, arguments: text.slice(name.length + 1).trim() };
}

/** A skill's state definition, if it is a state skill. */
export async function stateDefinitionOf(
  name: string,
  { catalog, limits }: Setup,
): Promise<StateDefinition | undefined> {
  const { files, folder } = await catalog.open(name);
  if (!files.includes(stateFileName)) return undefined;
  const bytes = await folder.files.read(joinPath(folder.path, stateFileName));
  return parseStateDefinition(new TextDecoder().decode(bytes), limits.stateBytes);
}

function decideActivation(lease: Lease, skill: ActiveSkill): Promise<Decision> {
  const tool = { name: lease.setup.toolNames.activate, effect: 'read' as const };
  return decide(lease, { tool, input: { name: skill.name }, skill: identityOf(skill) }, callPermission(tool));
}

export function activate({ run, writer }: Lease, skills: readonly ActiveSkill[], by: 'user' | 'search'): void {
  for (const skill of skills) {
    const isDelivered = run.activeSkills.some(
      ({ digest, instructions }) => digest === skill.digest && instructions === skill.instructions,
    );
    if (!isDelivered) writer.record({ type: 'skill.activated', skill, by });
  }
}

/** Opens the skills that the user invoked. Naming a skill counts as approval, so only a policy's denial stops it. */
export async function skillsForUser(lease: Lease, invocation: Invocation): Promise<ActiveSkill[]> {
  const skills = await lease.setup.catalog.activate(invocation.name, { arguments: invocation.arguments, by: 'user' });
  for (const skill of skills) {
    const decision = await decideActivation(lease, skill);
    if (decision.verdict !== 'deny') continue;
    throw new SkillhelmError(decision.code ?? 'PERMISSION_DENIED', decision.reason, {
      remedy: decision.remedy ?? 'Have the policy changed.',
    });
  }
  return skills;
}

/** Whether the last of these skills (the others are its dependencies) runs in a child run. In a run with state it never does. */
export function runsInChild(lease: Lease, skills: readonly ActiveSkill[]): boolean {
  return skills.at(-1)?.fork === true && !lease.run.start.state && mayHaveChildren(lease, lease.setup);
}

/** Activates the best search match for a message, unless it needs approval or a child run. The model may still ask for those. */
export async function activateBestMatch(lease: Lease, text: string): Promise<void> {
  const { catalog } = lease.setup;
  const [best] = await catalog.search(text, { limit: 1, audience: 'model' });
  if (!best || lease.run.activeSkills.some(({ name }) => name === best.name)) return;
  if (catalog.list().some(({ name, origin }) => name === best.name && needsApproval(origin))) return;
  const skills = await catalog.activate(best.name, { by: 'model' });
  if (runsInChild(lease, skills)) return;
  const decisions = await Promise.all(skills.map((skill) => decideActivation(lease, skill)));
  if (decisions.every(({ verdict }) => verdict === 'allow')) activate(lease, skills, 'search');
}

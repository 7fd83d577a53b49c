import { approvalChoices, type GrantScope, type Permission, type Question, type SkillIdentity } from '@skillhelm/core';
import { reveal } from '../format.ts';

const originNames = {
  local: 'local',
  installed: 'installed',
  mcp: 'from an MCP server',
  page: 'from a web page',
  generated: 'written by a model',
};

export function describeOrigin({ origin }: SkillIdentity): string {
  return originNames[origin.kind] + (origin.label ? `, ${reveal(origin.label)}` : '');
}

/** Who asks for a call that belongs to no skill. Without `activeSkills`, it is not known whether the model follows one. */
export function describeCaller(activeSkills: readonly string[] | undefined): string {
  if (!activeSkills) return 'The model or the host';
  return activeSkills.length > 0 ? `The model, following ${reveal(activeSkills.join(', '))}` : 'No skill';
}

/** The facts of a permission, which its summary may leave out. */
export function permissionFacts(permission: Permission): { facts: string; warning?: string } {
  switch (permission.kind) {
    case 'script': {
      const open = [!permission.filesEnforced && 'your files', !permission.networkEnforced && 'the network'].filter(
        Boolean,
      );
      const warning = open.length > 0 ? `This sandbox does not keep it from ${open.join(' or ')}.` : undefined;
      return { facts: `${permission.script} in the sandbox "${permission.tier}"`, warning };
    }
    case 'network': {
      const { host, port, resolvedFrom } = permission;
      return { facts: `${host}:${port}`, warning: resolvedFrom && `${resolvedFrom} leads to this private address.` };
    }
    case 'packages':
      return { facts: 'From the Python and npm registries. Their install scripts run in the sandbox.' };
    case 'git':
      return { facts: "Commits, branches and the index. Git's hooks and configuration stay read-only." };
    case 'protected-file':
      return { facts: '', warning: 'Programs outside the sandbox act on this file.' };
    case 'foreign-skill':
      return { facts: permission.digest };
    case 'capability':
      return { facts: permission.capability };
    case 'endpoint':
      return { facts: permission.entry };
    case 'skill':
      return { facts: 'This version of the skill' };
    case 'changed-skill':
      return {
        facts: `${permission.recordedDigest} → ${permission.digest}`,
        warning: `${permission.name} has changed since the run began to use it.`,
      };
    default:
      return { facts: '' };
  }
}

/** The buttons of a question that is answered with one. The first is the primary one. */
export function buttonsOf(question: Question): { answer: GrantScope | boolean; label: string }[] | undefined {
  if (question.kind === 'authorize') return approvalChoices(question);
  if (question.kind !== 'confirm') return undefined;
  return [
    { answer: true, label: 'Yes' },
    { answer: false, label: 'No' },
  ];
}

import {
  grantKey,
  isRecord,
  shellWord,
  type Decision,
  type Permission,
  type Policy,
  type PolicyRequest,
  type SkillIdentity,
} from '@skillhelm/core';
import { matchesHost, parseHostRules } from './hosts.ts';
import { preApprovesCommand, preApprovesEndpoint, preApprovesHost } from './pre-approval.ts';
import type { TrustStore } from './store.ts';

export interface DefaultPolicyOptions {
  trust: TrustStore;
  /** `HOST[:PORT]` entries that scripts may reach without approval. */
  allowNet?: readonly string[];
  /** The same, for hosts where a repeated request does no harm: their grant is not revoked when a script then fails. */
  repeatableNet?: readonly string[];
  /** Allows package downloads without approval. */
  allowPackages?: boolean;
  /** Allows writes to Git's history without approval. */
  allowGit?: boolean;
  /** What a connection to any other host leads to. By default, a question. */
  unlistedHosts?: 'ask' | 'deny';
  /** The tier that the user asked for by name, if any. */
  chosenTier?: string;
  /** The sandbox's `upgrade`. */
  upgrade?: string;
  /** Tells the user something, once for each trust store. */
  onNotice?: (notice: { code: string; message: string }) => void;
}

type PermissionOf<Kind> = Extract<Permission, { kind: Kind }>;

/** With no view the person is asked, unless another policy of the host's allows it. `ask` would outvote that one. */
type View = Decision | undefined;

const allow: Decision = { verdict: 'allow' };

/** The default policy: sandboxed programs whose changes can be undone run without approval. More needs a grant or an answer. */
export function defaultPolicy(options: DefaultPolicyOptions): Policy {
  const { trust, chosenTier, upgrade, onNotice } = options;
  const allowed = parseHostRules(options.allowNet ?? []);
  const repeatable = parseHostRules(options.repeatableNet ?? []);

  async function isTrusted(skill: Pick<SkillIdentity, 'name' | 'digest'> | undefined): Promise<boolean> {
    if (!skill) return false;
    return (await trust.status({ kind: 'skill', name: skill.name, digest: skill.digest })) === 'trusted';
  }

  async function isRemembered(permission: Permission): Promise<boolean> {
    const name = grantKey(permission);
    return name !== undefined && (await trust.status({ kind: 'permission', name, digest: '' })) === 'trusted';
  }

  const allowIf = async (given: boolean | undefined, permission: Permission): Promise<View> =>
    given || (await isRemembered(permission)) ? allow : undefined;

  /** The `allowed-tools` of trusted active skills. One skill's script gains nothing from another skill's entries. */
  async function preApprovals({ skill, activeSkills }: PolicyRequest): Promise<string[]> {
    const entries: string[] = [];
    for (const active of activeSkills) {
      const applies = !skill || (skill.name === active.name && skill.digest === active.digest);
      if (applies && active.allowedTools.length > 0 && (await isTrusted(active))) entries.push(...active.allowedTools);
    }
    return entries;
  }

  const howToUpgrade = (tier: string): string =>
    tier === 'remote'
      ? "If its machines reach nothing, say so with network: 'closed'."
      : (upgrade ?? 'Leave out the sandbox setting, to get the strongest that starts.');

  async function tellOfWeakTier({ tier, networkEnforced }: PermissionOf<'script'>): Promise<void> {
    const code = networkEnforced ? 'WEAK_SANDBOX' : 'NETWORK_NOT_ENFORCED';
    if (!onNotice || !(await trust.isNews(`${code} ${tier}`))) return;
    const lacks = [
      !networkEnforced && 'keep a determined script off the network',
      upgrade !== undefined && "start this machine's programs",
    ];
    onNotice({
      code,
      message: `The ${tier} sandbox cannot ${lacks.filter(Boolean).join(', or ')}. ${upgrade ? 'A stronger one can. ' : ''}${howToUpgrade(tier)}`,
    });
  }

  async function decideShell(request: PolicyRequest): Promise<View> {
    const command = isRecord(request.input) ? request.input.command : undefined;
    const isCovered = typeof command === 'string' && preApprovesCommand(await preApprovals(request), command);
    return isCovered ? allow : undefined;
  }

  async function decideScript(request: PolicyRequest, permission: PermissionOf<'script'>): Promise<View> {
    const { tier, filesEnforced, networkEnforced, irreversible } = permission;
    const { skill } = request;
    if (!networkEnforced || upgrade !== undefined) await tellOfWeakTier(permission);
    if (filesEnforced && networkEnforced && !irreversible) return allow;
    if (!skill || request.tool.allowedToolsEntry === 'Bash') return decideShell(request);
    // The process tier keeps a script inside a named folder, though it only patches the rules within it.
    const isConfined = filesEnforced || tier === 'process';
    if (isConfined && !irreversible && skill.origin.kind === 'local') return allow;
    if (await isTrusted(skill)) return allow;
    if (skill.origin.kind === 'local' || networkEnforced || tier === chosenTier) return undefined;
    return {
      verdict: 'deny',
      code: 'SANDBOX_TOO_WEAK',
      reason: `${skill.name} is from elsewhere (${skill.origin.kind}), and the ${tier} sandbox does not enforce network rules here.`,
      remedy: `Trust the skill (skillhelm trust ${shellWord(skill.name)}), choose --sandbox ${tier}, or get a stronger sandbox. ${howToUpgrade(tier)}`,
    };
  }

  async function decideNetwork(request: PolicyRequest, permission: PermissionOf<'network'>): Promise<View> {
    const { host, port, resolvedFrom } = permission;
    if (repeatable.some((rule) => matchesHost(rule, host, port))) return { verdict: 'allow', repeatable: true };
    if (allowed.some((rule) => matchesHost(rule, host, port))) return allow;
    if (await isRemembered(permission)) return allow;
    if (resolvedFrom !== undefined) return { verdict: 'deny', reason: `${host}:${port} was not itself allowed.` };
    if (preApprovesHost(await preApprovals(request), host, port)) return allow;
    return options.unlistedHosts === 'deny'
      ? { verdict: 'deny', reason: `${host}:${port} is not allowed.` }
      : undefined;
  }

  return {
    async remember(permission) {
      const name = grantKey(permission);
      if (name !== undefined) await trust.grant({ kind: 'permission', name, digest: '' });
    },
    remembers: isRemembered,
    async decide(request) {
      const { permission, skill } = request;
      switch (permission.kind) {
        case 'script':
          return (await decideScript(request, permission)) ?? allowIf(false, permission);
        case 'network':
          return decideNetwork(request, permission);
        case 'packages':
          return allowIf(options.allowPackages, permission);
        case 'git':
          return allowIf(options.allowGit, permission);
        case 'protected-file':
          return allowIf(false, permission);
        case 'foreign-skill':
          return allowIf(await isTrusted(permission), permission);
        case 'endpoint':
          return preApprovesEndpoint(await preApprovals(request), permission.entry) ? allow : undefined;
        case 'skill':
          return (await isTrusted(skill)) ? allow : undefined;
        case 'changed-skill':
          return (await isTrusted(permission)) ? allow : undefined;
        case 'call':
        case 'capability':
          return undefined;
      }
    },
  };
}

import { canonicalJson, type Json } from './json.ts';
import type { ActiveSkill, SkillIdentity } from './skills.ts';
import type { Effect } from './tools.ts';

/** Something that a call needs permission for. `summary` says it to a person, in one line. */
export type Permission = {
  summary: string;
  /** The call can do without it, but a later one is likely to need it. It joins a question, and never causes one. */
  anticipated?: boolean;
} & (
  | {
      /** Every call needs it. The only kind that is allowed when no policy has a view; the others are then asked for. */
      kind: 'call';
    }
  | {
      kind: 'script';
      script: string;
      tier: string;
      filesEnforced: boolean;
      networkEnforced: boolean;
      /** Why what it does to the workspace could not be undone. */
      irreversible?: string;
    }
  | {
      kind: 'network';
      host: string;
      port: number;
      /** Set when `host` is a loopback or private address that this name, itself allowed, resolved to. */
      resolvedFrom?: string;
    }
  /** Downloading from the Python and npm registries. */
  | { kind: 'packages' }
  /** Writing Git's objects, refs and index in a named folder. */
  | { kind: 'git' }
  /** A file tool's change to a file that a host acts on by itself. `diff` is in the unified format. */
  | { kind: 'protected-file'; path: string; diff: string }
  /** A skill from elsewhere is about to touch a named folder, a secret or the network: `reach` says which one. */
  | { kind: 'foreign-skill'; name: string; digest: string; reach: string }
  | { kind: 'capability'; capability: string }
  | { kind: 'endpoint'; entry: string }
  | { kind: 'skill' }
  | { kind: 'changed-skill'; name: string; recordedDigest: string; digest: string }
);

/** How long an approval holds: for this call, for this run, or always in this project. */
export type GrantScope = 'once' | 'run' | 'always';

/** The key under which a grant of this permission is remembered. A permission without a key is granted for one call only. */
export function grantKey(permission: Permission, skill?: SkillIdentity): string | undefined {
  switch (permission.kind) {
    case 'packages':
    case 'git':
      return permission.kind;
    case 'network':
      return `network ${permission.host}:${permission.port}`;
    case 'script':
      return permission.irreversible && permission.filesEnforced && permission.networkEnforced
        ? `irreversible ${permission.irreversible}`
        : undefined;
    case 'protected-file':
      return `file ${permission.path}`;
    case 'foreign-skill':
      return `skill ${permission.name} ${permission.digest} ${permission.reach}`;
    case 'changed-skill':
      return `changed ${permission.digest}`;
    case 'skill':
      return skill && `instructions ${canonicalJson(skill)}`;
    default:
      return undefined;
  }
}

/** The permission that a non-local skill needs before it touches a named folder, a secret or the network. */
export function foreignSkillPermission({ name, digest, origin }: SkillIdentity, reach: string): Permission {
  return {
    kind: 'foreign-skill',
    name,
    digest,
    reach,
    summary: `Let the untrusted skill ${name} (${origin.kind}) ${reach}`,
  };
}

export interface PolicyRequest {
  permission: Permission;
  runId: string;
  tool: { name: string; effect: Effect; allowedToolsEntry?: string };
  input: Json;
  /** The skill that the call activates, reads or runs. */
  skill?: SkillIdentity;
  activeSkills: readonly ActiveSkill[];
  /** No model of ours made the call: it comes from `exec`, an MCP client or the host. */
  direct?: boolean;
  /** The host's own value for this run. */
  context: Json | undefined;
}

export type Decision =
  /** `repeatable` says that a failure after this permission was used leaves nothing unknown. */
  | { verdict: 'allow'; repeatable?: boolean }
  | { verdict: 'ask'; reason?: string }
  | { verdict: 'deny'; reason: string; remedy?: string; code?: string };

/** Decides on permissions. Among several policies the strictest decision wins, and one that throws denies. */
export interface Policy {
  /** `undefined` abstains. It may be asked about one call several times, so it must have no side effects. */
  decide(request: PolicyRequest): Decision | undefined | Promise<Decision | undefined>;
  /**
   * Throws if one of these skills may no longer be used. Before each request to the model it gets the active ones,
   * and a throw fails the run. While a script runs it gets those in its reach, and a throw ends the script.
   * `JOURNAL_UNAVAILABLE` does neither: the run is left to be resumed, and the script goes on.
   */
  guard?(skills: readonly SkillIdentity[]): void | Promise<void>;
  /** Stores what a person allowed always. That answer is offered only where a policy has this method. */
  remember?(permission: Permission): void | Promise<void>;
  /** Whether that is still stored. Once it is not, the run that got the answer asks again too. */
  remembers?(permission: Permission): boolean | Promise<boolean>;
  /** Reloads what other processes have changed. It is called before a call without a model looks for its skill. */
  sync?(): void | Promise<void>;
}

/** The permission to use a skill whose origin `needsApproval`. It covers the instructions, the files and the scripts. */
export function skillPermission({ name, digest, origin }: SkillIdentity): Permission {
  const summary = `Use the skill ${name} from the MCP server ${origin.label}, as it is now (${digest.slice(0, 19)})`;
  return { kind: 'skill', summary };
}

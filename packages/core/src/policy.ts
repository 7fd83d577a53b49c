import type { Json } from './json.ts';
import type { ActiveSkill, SkillIdentity } from './skills.ts';
import type { Effect } from './tools.ts';

/** Something that a call needs leave for. `summary` says it to a person, in one line. @stable */
export type Permission = { summary: string } & (
  | {
      /** Every call needs it. The only kind that is allowed when no policy has a view; the others are then asked for. */
      kind: 'call';
    }
  | { kind: 'script'; script: string; tier: string; filesEnforced: boolean; networkEnforced: boolean }
  | {
      kind: 'network';
      host: string;
      port: number;
      /** Set when `host` is a loopback or private address that this name, itself allowed, resolved to. */
      resolvedFrom?: string;
    }
  | { kind: 'capability'; capability: string }
  | { kind: 'endpoint'; entry: string }
  // An approval of these two covers the skill's digest for the rest of the run. Any other covers the one call.
  | { kind: 'skill' }
  | { kind: 'changed-skill'; name: string; recordedDigest: string; digest: string }
);

/** @stable */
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

/** @stable */
export type Decision =
  /** `repeatable` says that a failure after this permission was used leaves nothing unknown. */
  | { verdict: 'allow'; repeatable?: boolean }
  | { verdict: 'ask'; reason?: string }
  | { verdict: 'deny'; reason: string; remedy?: string; code?: string };

/** Among several policies the strictest view wins. One that throws denies. @stable */
export interface Policy {
  /** `undefined` means no view. It may be asked about one call several times, so deciding must use nothing up. */
  decide(request: PolicyRequest): Decision | undefined | Promise<Decision | undefined>;
  /**
   * Throws if one of these skills may no longer be used. Before each request to the model it gets the active ones,
   * and a throw fails the run. While a script runs it gets those in its reach, and a throw ends the script.
   * `JOURNAL_UNAVAILABLE` does neither: the run is left to be resumed, and the script goes on.
   */
  guard?(skills: readonly SkillIdentity[]): void | Promise<void>;
  /** Takes up what other processes have changed. It is called before a call without a model looks for its skill. */
  sync?(): void | Promise<void>;
}

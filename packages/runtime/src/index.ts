export type { AgentEvent, AgentResult, RunHandle, RunOptions } from '@skillhelm/agent-loop';
export type { Notice, Runtime } from './assemble.ts';
export type { RuntimeToolNames } from './tool-names.ts';
export type { Facade, SkillDetails } from './facade.ts';
export { defaultPolicy, type DefaultPolicyOptions } from './trust/policy.ts';
export {
  openTrustStore,
  type TrustGrant,
  type TrustStatus,
  type TrustStore,
  type TrustSubject,
} from './trust/store.ts';

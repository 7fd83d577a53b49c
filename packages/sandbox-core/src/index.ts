export type { Capabilities } from './broker.ts';
export type { Clock } from './clock.ts';
export type { Requirement } from './declarations/read.ts';
export {
  isNativeTier,
  skillPath,
  type Enforcement,
  type Language,
  type NetworkAccess,
  type OutputStream,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type Sandbox,
  type SandboxProcess,
  type SandboxSession,
  type SessionLimits,
  type SessionOptions,
  type SkillFiles,
  type Tier,
  type TypedScript,
} from './port.ts';
export type { Broker, Capability, Channel, GuestMessage, HostMessage, Job, JobResult } from './protocol.ts';
export { runProcess, type ProcessOutcome, type RunProcessOptions } from './run-process.ts';
export type { ScriptContext, ReadFile } from './script-context.ts';
export { isScript, languageOf, onlyTypedScripts } from './scripts.ts';
export { stoppedAt, supervise, type Supervisor } from './supervisor.ts';
export { scriptAdvice } from './tools/advice.ts';
export { scriptTools } from './tools/index.ts';
export type { ProgramSetUp, ScriptToolNames, ScriptToolsOptions } from './tools/options.ts';
export type { SandboxShare } from './tools/slots.ts';
export { inspectScript } from './typed/inspect.ts';
export type { ParseModule } from './typed/syntax.ts';
export { foldPath, hasName, isCredentialName, isProtectedName } from './workspace-names.ts';
export { resolveInWorkspace, workspaceAccess } from './workspace.ts';

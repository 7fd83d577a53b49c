export type { Capabilities } from './broker.ts';
export type { Clock } from './clock.ts';
export type { Requirement } from './declarations/read.ts';
export type {
  Enforcement,
  Language,
  NetworkAccess,
  OutputStream,
  ProcessExit,
  ProcessOptions,
  Program,
  Sandbox,
  SandboxProcess,
  SandboxSession,
  SessionLimits,
  SessionOptions,
  SkillFiles,
  Tier,
  TypedScript,
} from './port.ts';
export type { Broker, Capability } from './protocol.ts';
export { runProcess, type ProcessOutcome, type RunProcessOptions } from './run-process.ts';
export type { ScriptContext, ReadFile } from './script-context.ts';
export { scriptTools } from './tools/index.ts';
export type { ProgramSetUp, ScriptToolNames, ScriptToolsOptions } from './tools/options.ts';
export type { SandboxShare } from './tools/slots.ts';

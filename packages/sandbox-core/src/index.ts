export type { Capabilities } from './broker.ts';
export type { Clock } from './clock.ts';
export type {
  GuestSkill,
  Isolation,
  Language,
  NetworkAccess,
  OutputStream,
  Program,
  Sandbox,
  ScriptCall,
  ScriptLimits,
  ScriptOutcome,
  Tier,
  TypedScript,
} from './port.ts';
export type { Broker, Capability } from './protocol.ts';
export type { ScriptContext, ReadFile } from './script-context.ts';
export { scriptTools } from './tools/index.ts';
export type { ScriptToolNames, ScriptToolsOptions } from './tools/options.ts';
export type { Workspace, WorkspaceChanges } from './workspace.ts';

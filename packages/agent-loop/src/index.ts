export { createAgent, type Agent, type AgentResult } from './agent.ts';
export type { RunHandle } from './handle.ts';
export type { AiSdkTool } from './tools/ai-sdk.ts';
export type {
  AgentEvent,
  Listener,
  Hook,
  HookVerdict,
  Hooks,
  ToolNames,
  AgentOptions,
  BaseOptions,
  DriveOptions,
  MessageOptions,
  StartOptions,
  RunOptions,
  ResumeOptions,
  CallOptions,
} from './options.ts';

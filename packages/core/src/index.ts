export type { Diagnostic, Skill } from '@skillhelm/skill-parser';
export type { Content } from './bytes.ts';
export { defineTool, type ToolOptions } from './define-tool.ts';
export { digestSkillFolder } from './digest.ts';
export { isSkillhelmError, SkillhelmError, toErrorInfo, type ErrorInfo } from './errors.ts';
export type { EarlierMessage } from './earlier-message.ts';
export type { Attachment, RemoteFile } from './files/attachment.ts';
export { memoryFiles } from './files/memory.ts';
export type { BuiltInFiles, ByteRange, FileEntry, FileInfo, Files, Folder } from './files/port.ts';
export { listSkillFiles, type SkillFile } from './files/walk.ts';
export type { Json, JsonObject, JsonSchema } from './json.ts';
export { defaultLimits, type Limits } from './limits.ts';
export type { Message, Model, ModelReply, ModelRequest, ToolCall, ToolDefinition, Usage } from './model.ts';
export type { Decision, GrantScope, Permission, Policy, PolicyRequest } from './policy.ts';
export { answerSchema, type Prompter, type Question, type Reconciliation, type UnknownOperation } from './questions.ts';
export { toolResult, type Artifact, type FileContent, type ResultBlock, type ToolResult } from './results.ts';
export type { ActiveSkill, OpenedSkill, SkillEntry, SkillIdentity, SkillOrigin, SkillSource } from './skills.ts';
export type { CallPlan, Effect, PlanScope, RunLease, RunScope, Tool, ToolContext, ToolSource } from './tools.ts';
export type { Toolset, ToolsetCallOptions, ToolsetOptions, ToolsetResult, WaitingCall } from './toolset.ts';
export type { SkillOpener } from './versions.ts';
export type {
  Checkpoints,
  GuestRules,
  PathAccess,
  PathRule,
  RenamedPath,
  Workspace,
  WorkspaceChanges,
  WorkspaceGuard,
} from './workspace.ts';

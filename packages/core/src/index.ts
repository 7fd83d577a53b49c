export type { Diagnostic, Skill } from '@skillhelm/skill-parser';
export { untilAborted } from './abort.ts';
export { allowsEntry, classifyAllowedTools, isDisallowed, offersScript, scriptName } from './allowed-tools.ts';
export { approvalChoices, irreversibleReasons, isDenial, protectedDiffs, reveal } from './approvals.ts';
export { fromBase64, readBytes, toBase64, toBytes, type Content } from './bytes.ts';
export { defineTool, type ToolOptions } from './define-tool.ts';
export { combineDigests, digestFile, digestSkillFolder, sha256, type FileDigest } from './digest.ts';
export { fromErrorInfo, isSkillhelmError, SkillhelmError, toErrorInfo, type ErrorInfo } from './errors.ts';
export type { EarlierMessage } from './earlier-message.ts';
export { readAttachment, type Attachment, type RemoteFile } from './files/attachment.ts';
export { memoryFiles } from './files/memory.ts';
export {
  baseName,
  cleanRelativePath,
  isInside,
  isSecretFile,
  joinPath,
  parentPath,
  resolveInside,
  secretFileHidden,
} from './files/paths.ts';
export {
  fileFailed,
  fileNotFound,
  makeFolder,
  type BuiltInFiles,
  type ByteRange,
  type FileEntry,
  type FileInfo,
  type Files,
  type Folder,
} from './files/port.ts';
export { listSkillFiles, type SkillFile } from './files/walk.ts';
export {
  canonicalJson,
  compareText,
  deepestJson,
  isRecord,
  isTooDeep,
  parseJson,
  type Json,
  type JsonObject,
  type JsonSchema,
} from './json.ts';
export { lenientSchema } from './lenient-schema.ts';
export { defaultLimits, limitExceeded, resolveLimits, type Limits } from './limits.ts';
export { escapeMarkup } from './markup.ts';
export { flattenInputSchema } from './mcp/input-schema.ts';
export { fromMcpResult } from './mcp/result.ts';
export { binaryNote, mediaResult, mediaTypeOf, signatureBytes } from './media.ts';
export { mimeTypeOf } from './mime-types.ts';
export type { Message, Model, ModelReply, ModelRequest, ToolCall, ToolDefinition, Usage } from './model.ts';
export { notInvocable } from './not-invocable.ts';
export { importPeer } from './peers.ts';
export {
  foreignSkillPermission,
  grantKey,
  skillPermission,
  type Decision,
  type GrantScope,
  type Permission,
  type Policy,
  type PolicyRequest,
} from './policy.ts';
export { answerSchema, type Prompter, type Question, type Reconciliation, type UnknownOperation } from './questions.ts';
export {
  isToolResult,
  toolResult,
  type Artifact,
  type FileContent,
  type ResultBlock,
  type ToolResult,
} from './results.ts';
export {
  identityOf,
  needsApproval,
  type ActiveSkill,
  type OpenedSkill,
  type SkillEntry,
  type SkillIdentity,
  type SkillOrigin,
  type SkillSource,
} from './skills.ts';
export { decodeText } from './text-content.ts';
export { readTextRange } from './text-range.ts';
export { clip, oneLine, shellWord } from './text.ts';
export { isToolName, toToolName } from './tool-names.ts';
export { matchesCommand } from './tool-rules.ts';
export type { CallPlan, Effect, PlanScope, RunLease, RunScope, Tool, ToolContext, ToolSource } from './tools.ts';
export type { Toolset, ToolsetCallOptions, ToolsetOptions, ToolsetResult, WaitingCall } from './toolset.ts';
export { openAsActivated, type SkillOpener } from './versions.ts';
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

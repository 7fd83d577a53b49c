export type { Diagnostic, Skill } from '@skillhelm/skill-parser';
export { untilAborted } from './abort.ts';
export { allowsEntry, classifyAllowedTools, offersScript, scriptName } from './allowed-tools.ts';
export { fromBase64, mimeTypeOf, toBase64, toBytes } from './bytes.ts';
export { defineTool, type ToolOptions } from './define-tool.ts';
export { combineDigests, digestSkillFolder, sha256, type FileDigest } from './digest.ts';
export { fromErrorInfo, isSkillhelmError, SkillhelmError, toErrorInfo, type ErrorInfo } from './errors.ts';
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
export { fileFailed, fileNotFound, makeFolder } from './files/port.ts';
export type { ByteRange, FileEntry, FileInfo, Files, Folder } from './files/port.ts';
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
export { defaultLimits, limitExceeded, resolveLimits, type Limits } from './limits.ts';
export { escapeMarkup } from './markup.ts';
export type { Message, Model, ModelReply, ModelRequest, ToolCall, ToolDefinition, Usage } from './model.ts';
export { importPeer } from './peers.ts';
export type { Decision, Permission, Policy, PolicyRequest } from './policy.ts';
export { answerSchema, type Prompter, type Question, type Reconciliation, type UnknownOperation } from './questions.ts';
export { isToolResult, toolResult } from './results.ts';
export type { Artifact, FileContent, ResultBlock, ToolResult } from './results.ts';
export { identityOf, needsApproval } from './skills.ts';
export type { ActiveSkill, OpenedSkill, SkillEntry, SkillIdentity, SkillOrigin, SkillSource } from './skills.ts';
export { openAsActivated, type SkillOpener } from './versions.ts';
export { clip, oneLine, shellWord } from './text.ts';
export { isToolName, toToolName } from './tool-names.ts';
export type { CallPlan, Effect, RunScope, Tool, ToolContext, ToolSource } from './tools.ts';

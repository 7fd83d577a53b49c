// For Skillhelm's own packages. No part of the API: any release may change it.
export { untilAborted } from './abort.ts';
export { classifyAllowedTools, allowsEntry, isDisallowed, offersScript, scriptName } from './allowed-tools.ts';
export { approvalChoices, irreversibleReasons, isDenial, protectedDiffs, reveal } from './approvals.ts';
export { toBase64, toBytes, fromBase64, readBytes } from './bytes.ts';
export { readAttachment } from './files/attachment.ts';
export { sha256, digestFile, combineDigests, type FileDigest } from './digest.ts';
export { fromErrorInfo } from './errors.ts';
export {
  isInside,
  joinPath,
  baseName,
  parentPath,
  resolveInside,
  cleanRelativePath,
  secretFileHidden,
  isSecretFile,
} from './files/paths.ts';
export { fileFailed, fileNotFound, makeFolder } from './files/port.ts';
export { parseJson, isRecord, deepestJson, isTooDeep, canonicalJson, compareText, jsonSyntaxProblem } from './json.ts';
export { lenientSchema } from './lenient-schema.ts';
export { limitExceeded, resolveLimits } from './limits.ts';
export { escapeMarkup } from './markup.ts';
export { flattenInputSchema } from './mcp/input-schema.ts';
export { fromMcpResult } from './mcp/result.ts';
export { binaryNote, mediaResult, mediaTypeOf, signatureBytes } from './media.ts';
export { mimeTypeOf } from './mime-types.ts';
export { importPeer } from './peers.ts';
export { foreignSkillPermission, grantKey, skillPermission } from './policy.ts';
export { isToolResult } from './results.ts';
export { invalidArguments, toPointer } from './schema/problems.ts';
export { identityOf, needsApproval } from './skills.ts';
export { shellWord, clip, oneLine } from './text.ts';
export { characterStart, decodeBytes, decodeText, encodeText, textFormatOf, toByteString } from './text-content.ts';
export { notUtf8Note, readTextRange, widenRange } from './text-range.ts';
export { toToolName, isToolName } from './tool-names.ts';
export { matchesCommand, parseRule } from './tool-rules.ts';
export { notInvocable } from './not-invocable.ts';
export { journalOrigin, openAsActivated } from './versions.ts';

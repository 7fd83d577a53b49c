// MCP's tool results, which servers and many WebMCP pages give.
import { fromBase64 } from '../bytes.ts';
import { toErrorInfo } from '../errors.ts';
import { canonicalJson, isRecord, isTooDeep, deepestJson, parseJson, type Json } from '../json.ts';
import { mediaTypeOf } from '../media.ts';
import { toolResult, type Artifact, type ToolResult } from '../results.ts';
import { toToolName } from '../tool-names.ts';
import type { ToolContext } from '../tools.ts';

/** MCP asks a server to repeat its structured content as text, and FastMCP wraps a plain value as `{ result }`. */
function repeats(text: string, structured: Json): boolean {
  const parsed = parseJson(text);
  if (isTooDeep([parsed, structured], deepestJson)) return false;
  const same = (a: unknown, b: unknown): boolean =>
    a !== undefined && b !== undefined && canonicalJson(a) === canonicalJson(b);
  if (text === structured || same(parsed, structured)) return true;
  if (!isRecord(structured)) return false;
  if (text === structured.result || same(parsed, structured.result)) return true;
  return isRecord(parsed) && Object.entries(parsed).every(([key, value]) => same(value, structured[key]));
}

/** Binary content becomes artifacts, and images and PDFs among them the result's media. */
export function fromMcpResult(
  tool: string,
  { content, structuredContent, isError }: { content?: unknown; structuredContent?: unknown; isError?: unknown },
  context: Pick<ToolContext, 'saveArtifact'>,
): ToolResult {
  const media: Artifact[] = [];

  function save(base64: string, declared: unknown): string {
    let mimeType = typeof declared === 'string' ? declared : 'application/octet-stream';
    try {
      const bytes = fromBase64(base64);
      const mediaType = mediaTypeOf(bytes);
      mimeType = mediaType ?? mimeType;
      const name = `${toToolName(tool)}.${/\/([a-z\d]{1,5})\b/.exec(mimeType)?.[1] ?? 'bin'}`;
      const artifact = context.saveArtifact({ name, mimeType, content: bytes });
      if (mediaType) media.push(artifact);
      return `[${mimeType}, stored as the artifact ${artifact.id}]`;
    } catch (error) {
      // The tool has done its work, so this must not look like a failure of the call.
      return `[${mimeType}, not stored: ${toErrorInfo(error).message}]`;
    }
  }

  function toText(block: unknown): string {
    const inner = isRecord(block) && block.type === 'resource' ? block.resource : block;
    const { text, data, blob = data, mimeType } = isRecord(inner) ? inner : {};
    if (typeof text === 'string') return text;
    return typeof blob === 'string' ? save(blob, mimeType) : JSON.stringify(block);
  }

  const parts = (Array.isArray(content) ? content : []).map(toText);
  const structured = (structuredContent ?? undefined) as Json | undefined;
  const shown = media.length > 0 && { media };
  if (isError === true) {
    const message = parts.join('\n') || `${tool} reported a failure.`;
    const output = structured !== undefined &&
      !parts.some((part) => repeats(part, structured)) && { output: structured };
    return toolResult({ status: 'failed', error: { code: 'TOOL_FAILED', message }, ...output, ...shown });
  }
  if (structured === undefined) return toolResult({ status: 'ok', output: parts.join('\n'), ...shown });
  const text = parts.filter((part) => !repeats(part, structured)).join('\n');
  return toolResult({
    status: 'ok',
    output: text === '' ? structured : { content: text, structuredContent: structured },
    ...shown,
  });
}

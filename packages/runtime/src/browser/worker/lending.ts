// Skills and tools that need the page, for a runtime in a Worker: `lend…` runs on the page, `borrow…` in the Worker.
import {
  isToolResult,
  mimeTypeOf,
  toBytes,
  toolResult,
  type FileContent,
  type Files,
  type SkillSource,
  type Tool,
  type ToolContext,
  type ToolResult,
  type ToolSource,
} from '@skillhelm/core';
import type { Remote } from './channel.ts';

export type LentSource = Remote<Required<Omit<SkillSource, 'readBody'>>>;

/** Without `watch` and `hostPath`, which answer at once, as nothing on the other side can. */
function lendFiles(files: Files): Files {
  return {
    read: files.read.bind(files),
    write: files.write.bind(files),
    list: files.list.bind(files),
    stat: files.stat.bind(files),
    remove: files.remove.bind(files),
    rename: files.rename.bind(files),
    realPath: files.realPath?.bind(files),
  };
}

export function lendSource(source: SkillSource): LentSource {
  return {
    scan: () => source.scan(),
    async open(entry) {
      const opened = await source.open(entry);
      return { ...opened, folder: { files: lendFiles(opened.folder.files), path: opened.folder.path } };
    },
    watch: async (onChange) => source.watch?.(onChange) ?? (() => {}),
  };
}

export function borrowSource(lent: LentSource): SkillSource {
  return {
    ...lent,
    watch(onChange) {
      const watching = lent.watch(onChange);
      return () => void watching.then((stop) => stop());
    },
  };
}

interface LentOutcome {
  result: ToolResult;
  /** By the id that the tool was given for each. */
  files: Map<string, FileContent>;
}

/**
 * The mark of a `toolResult` does not survive cloning, so every outcome crosses as one and is marked again.
 * `saveArtifact` must answer at once, so it gives a provisional id, and the files cross with the result.
 */
function lendTool(tool: Tool): Tool {
  return {
    ...tool,
    async execute(input, context: ToolContext): Promise<LentOutcome> {
      const files: LentOutcome['files'] = new Map();
      const saveArtifact: ToolContext['saveArtifact'] = ({ name, content, mimeType = mimeTypeOf(name) }) => {
        const [id, bytes] = [crypto.randomUUID(), toBytes(content)];
        files.set(id, { name, mimeType, content: bytes });
        return { id, name, mimeType, size: bytes.length };
      };
      const output = await tool.execute(input, { ...context, saveArtifact });
      if (isToolResult(output)) return { result: output, files };
      return { result: { status: 'ok', output: JSON.parse(JSON.stringify(output) ?? 'null') }, files };
    },
  };
}

function withFilesSaved({ result, files }: LentOutcome, context: ToolContext): ToolResult {
  if (files.size === 0) return result;
  let text = JSON.stringify(result);
  for (const [provisional, file] of files) text = text.replaceAll(provisional, context.saveArtifact(file).id);
  return JSON.parse(text) as ToolResult;
}

export function lendTools(entry: Tool | ToolSource): ToolSource {
  const source: ToolSource = 'execute' in entry ? { tools: () => [entry] } : entry;
  return {
    tools: async (scope) => (await source.tools(scope)).map(lendTool),
    instructions: source.instructions?.bind(source),
  };
}

export function borrowTools(lent: ToolSource): ToolSource {
  const borrow = (tool: Tool): Tool => ({
    ...tool,
    execute: async (input, context) =>
      toolResult(withFilesSaved((await tool.execute(input, context)) as LentOutcome, context)),
  });
  return { ...lent, tools: async (scope) => (await lent.tools(scope)).map(borrow) };
}

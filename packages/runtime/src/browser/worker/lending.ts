// Skills and tools that need the page, for a runtime in a Worker: `lend…` runs on the page, `borrow…` in the Worker.
import {
  SkillhelmError,
  toolResult,
  type Files,
  type SkillSource,
  type Tool,
  type ToolContext,
  type ToolResult,
  type ToolSource,
} from '@skillhelm/core';
import { isToolResult } from '@skillhelm/core/internal';
import type { Remote } from './channel.ts';

export type LentSource = Remote<Required<SkillSource>>;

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

function saveArtifact(): never {
  throw new SkillhelmError('INVALID_TOOL', 'A tool on the page cannot save an artifact of a runtime in a Worker.', {
    remedy: 'Define the tool in the Worker, or return the content.',
  });
}

/** The mark of a `toolResult` does not survive cloning, so every outcome crosses as one and is marked again. */
function lendTool(tool: Tool): Tool {
  return {
    ...tool,
    async execute(input, context: ToolContext): Promise<ToolResult> {
      const output = await tool.execute(input, { ...context, saveArtifact });
      return isToolResult(output) ? output : { status: 'ok', output: JSON.parse(JSON.stringify(output) ?? 'null') };
    },
  };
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
    execute: async (input, context) => toolResult((await tool.execute(input, context)) as ToolResult),
  });
  return { ...lent, tools: async (scope) => (await lent.tools(scope)).map(borrow) };
}

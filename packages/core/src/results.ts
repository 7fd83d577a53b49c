import type { ErrorInfo } from './errors.ts';
import type { Json } from './json.ts';

/** A file that belongs to a run. The journal keeps its bytes until the run is deleted. */
export interface Artifact {
  /** Unique within the run. */
  id: string;
  /** A file name, or a path in the workspace. */
  name: string;
  mimeType: string;
  size: number;
}

export interface FileContent {
  name: string;
  content: string | Uint8Array;
  /** By default, what the name's extension says. */
  mimeType?: string;
}

/** Part of a result that is meant for a person. */
export type ResultBlock =
  | { type: 'markdown'; text: string }
  | { type: 'json'; value: Json }
  | { type: 'table'; title?: string; columns: string[]; rows: Json[][] }
  | {
      type: 'chart';
      kind: 'bar' | 'line' | 'pie';
      title?: string;
      labels: string[];
      series: { name: string; values: number[] }[];
    };

interface ResultParts {
  /** What the model reads. */
  output?: Json;
  blocks?: ResultBlock[];
  artifacts?: Artifact[];
  /** Images and PDFs for the model to look at, each from `context.saveArtifact`. */
  media?: Artifact[];
}

/** The result of a call. `failed` means that the tool knows it did not succeed. `unknown` blocks the run until it is reconciled. */
export type ToolResult = ResultParts & ({ status: 'ok' } | { status: 'failed' | 'unknown'; error: ErrorInfo });

const resultMark = Symbol.for('skillhelm.toolResult');

/** Return this from a tool to report a failure or to add blocks. Any other value is the output of a success. */
export function toolResult(result: ToolResult): ToolResult {
  return Object.defineProperty({ ...result }, resultMark, { value: true });
}

/** Whether `toolResult` made this value. */
export function isToolResult(value: unknown): value is ToolResult {
  return typeof value === 'object' && value !== null && resultMark in value;
}

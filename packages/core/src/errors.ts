import type { JsonObject } from './json.ts';

/** An error as data: what the journal stores, a model reads and `--json` prints. */
export interface ErrorInfo {
  /** Stable, in upper snake case. */
  code: string;
  message: string;
  /** What to do about it. */
  remedy?: string;
  details?: JsonObject;
}

// A global symbol still matches when two copies of this package are installed.
const errorMark = Symbol.for('skillhelm.error');

/** A failure with a stable `code` and a `remedy`. */
export class SkillhelmError extends Error {
  override readonly name = 'SkillhelmError';
  readonly code: string;
  readonly remedy: string;
  readonly details?: JsonObject;

  constructor(code: string, message: string, options: { remedy: string; details?: JsonObject; cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.remedy = options.remedy;
    this.details = options.details;
    Object.defineProperty(this, errorMark, { value: true });
  }
}

/** Whether a value is a `SkillhelmError`. Use this and not `instanceof`, which fails when two copies of the package are installed. */
export function isSkillhelmError(error: unknown, code?: string): error is SkillhelmError {
  if (typeof error !== 'object' || error === null || !(errorMark in error)) return false;
  return code === undefined || (error as unknown as SkillhelmError).code === code;
}

/** Describes anything that was thrown. Errors other than ours get `fallbackCode`. */
export function toErrorInfo(error: unknown, fallbackCode = 'UNEXPECTED'): ErrorInfo {
  if (!isSkillhelmError(error)) {
    return { code: fallbackCode, message: error instanceof Error ? error.message : String(error) };
  }
  const { code, message, remedy, details } = error;
  return { code, message, remedy, ...(details && { details }) };
}

/** Makes an error that crossed a boundary as data throwable again. */
export function fromErrorInfo({ code, message, remedy = '', details }: ErrorInfo): SkillhelmError {
  return new SkillhelmError(code, message, { remedy, details });
}

import { isRecord, type ToolResult } from '@skillhelm/core';

export type Outcome = 'succeeded' | 'failed';

// How each interpreter ends after an exception that nothing caught. A test runner's report goes on after a blank line.
const pythonCrash = /^ {2}File ".*", line \d+.*\n(?: .*\n)*[A-Za-z_].*(?:\n.+)*$(?![^])/m;
const nodeCrash = /\nNode\.js v[\d.]+$/;
const lacksSomething =
  /\b(ModuleNotFoundError|ImportError|FileNotFoundError|ENOENT|(ERR_)?MODULE_NOT_FOUND)\b|The portable \w+ engine cannot/;
// 128 and a signal from SIGILL to SIGSEGV.
const isFault = (exitCode: unknown): boolean => typeof exitCode === 'number' && exitCode >= 132 && exitCode <= 139;

/**
 * Only a crash or a limit is a failure. An exit code that the script chose is its verdict on the input, and refusals
 * and missing files or packages are not the skill's doing. Those have no outcome.
 */
export function scriptOutcome(result: ToolResult): Outcome | undefined {
  if (!isRecord(result.output) || !('exitCode' in result.output)) return undefined;
  if (result.status === 'ok') return 'succeeded';
  const { code, message, details } = result.error;
  if (details?.refused) return undefined;
  if (code === 'LIMIT_EXCEEDED') return 'failed';
  if (code !== 'SCRIPT_FAILED') return undefined;

  const { exitCode, stderr } = result.output;
  const ending = typeof stderr === 'string' ? stderr.slice(-4096).replaceAll('\r\n', '\n').trimEnd() : '';
  if (lacksSomething.test(`${message}\n${ending}`)) return undefined;
  // A typed script's exception takes the place of the message about the exit code.
  const hasThrown = !/\bexited with\b/.test(message) || pythonCrash.test(ending) || nodeCrash.test(ending);
  return hasThrown || isFault(exitCode) ? 'failed' : undefined;
}

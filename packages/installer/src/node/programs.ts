import { execFile } from 'node:child_process';
import { SkillhelmError } from '@skillhelm/core';
import { hostCommand } from '@skillhelm/core/internal/node';

export type Outcome = { ok: boolean; stdout: string; stderr: string };

/** Runs git or npm without a shell. A failure of the program is an outcome; its absence is an error. */
export function runProgram(
  program: string,
  args: readonly string[],
  {
    onStderr,
    ...options
  }: { cwd: string; env?: NodeJS.ProcessEnv; signal?: AbortSignal; onStderr?: (text: string) => void },
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const [file, ...first] = hostCommand(program);
    const child = execFile(
      file,
      [...first, ...args],
      { ...options, maxBuffer: 256 * 1024 * 1024 },
      (error, stdout, stderr) => {
        if (options.signal?.aborted) reject(options.signal.reason);
        else if (error?.code !== 'ENOENT') resolve({ ok: !error, stdout, stderr });
        else {
          const remedy = `Install ${program}, or install the skills from an archive.`;
          reject(
            new SkillhelmError('SOURCE_UNSUPPORTED', `This source needs ${program}, which is not on PATH.`, { remedy }),
          );
        }
      },
    );
    if (onStderr) child.stderr?.on('data', onStderr);
    child.stdin?.end();
  });
}

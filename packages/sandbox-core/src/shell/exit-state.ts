import type { Bash, BashExecResult, ExecResult } from 'just-bash/browser';
import type { EngineJob } from '../engines/job.ts';
import { addEntry, treeFile } from '../engines/tree.ts';
import { exportedVariables } from './tools/tool.ts';

const name = '__state';

/** By its path, since a script may have changed PATH. The prelude's `exit` calls it. */
export const stateCommand: string = `/usr/bin/${name}`;

/**
 * Gives `job.onExit` the state in which a script left the shell. just-bash's result does not say which variables are
 * exported, and after `exit` it has those of the start. A command sees both.
 */
export async function reportingState(
  bash: Bash,
  job: EngineJob,
  run: () => Promise<BashExecResult>,
): Promise<ExecResult> {
  let seen: { all: Record<string, string>; exported: Record<string, string> } | undefined;
  addEntry(job.files, stateCommand, treeFile(new Uint8Array(), { executable: true }));
  bash.registerCommand({
    name,
    async execute(_args, context) {
      seen = { all: Object.fromEntries(context.env), exported: exportedVariables(context) };
      return { stdout: '', stderr: '', exitCode: 0 };
    },
  });

  const result = await run();
  // The prelude sets this variable, so these are the script's own. An instance remembers which names are exported.
  if (job.onExit && '__script' in result.env) await bash.exec(stateCommand, { env: result.env, replaceEnv: true });
  if (seen) job.onExit?.({ cwd: seen.all.PWD ?? job.cwd, env: seen.exported });
  return result;
}

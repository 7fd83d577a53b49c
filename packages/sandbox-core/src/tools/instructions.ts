import type { Settings } from './options.ts';

/** The system prompt's description of the run's sandbox. */
export async function describeSandbox({ sandbox, network }: Settings, namedFolder?: string): Promise<string> {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const workspace =
    namedFolder === undefined
      ? 'The workspace is your working folder. It holds the attached files, and what you leave there goes to the user.'
      : `The workspace is your working folder, the user's own ${JSON.stringify(namedFolder)}. Its credentials are ` +
        'hidden, and agent, editor, hook and CI configuration is read-only.';
  const connections =
    network === false
      ? 'There is no network.'
      : 'To download packages, connect to a host or write Git history, just run the command: the user is asked if need be.';
  const isRemote = sandbox.isolation.tier === 'remote';
  const computer = sandbox.runs.includes('shell') && [
    `The home folder and /tmp last for this run. Active skills are read-only, in ${isRemote ? '$SKILLHELM_SKILLS' : '/skills'}/NAME.`,
    await sandbox.describe?.(),
    !isRemote && connections,
  ];
  return [`Today is ${today}. You have a sandboxed computer.`, workspace, ...(computer || [])]
    .filter(Boolean)
    .join(' ');
}

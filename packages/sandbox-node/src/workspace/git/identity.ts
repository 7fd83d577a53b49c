import { configEntries, hostGit } from './run.ts';

/** The host's own variables come before `config`, as they do for Git. */
export function identityVariables(config: ReadonlyMap<string, string>): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const role of ['author', 'committer']) {
    for (const field of ['name', 'email']) {
      const name = `GIT_${role}_${field}`.toUpperCase();
      const value = process.env[name] ?? config.get(`${role}.${field}`) ?? config.get(`user.${field}`);
      if (value) variables[name] = value;
    }
  }
  return variables;
}

/** The variables that give a guest's commits the user's name and address. Empty if the user has set none. A workspace's repository may have its own. */
export async function gitIdentity(workspace?: string): Promise<Record<string, string>> {
  const place = workspace === undefined ? [] : ['-C', workspace];
  return identityVariables(
    new Map(configEntries((await hostGit(workspace)([...place, 'config', '--list', '-z'])) ?? '')),
  );
}

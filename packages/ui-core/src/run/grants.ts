const wordings: [key: RegExp, summary: string][] = [
  [/^packages$/, 'Download packages'],
  [/^git$/, 'Write Git’s history'],
  [/^network (.*)/s, 'Connect to $1'],
  [/^file (.*)/s, 'Change the protected file $1'],
  [/^irreversible (.*)/s, 'Run commands that cannot be undone: $1'],
  [/^skill (.*?) sha256:\w+ (.*)/s, 'Let the untrusted skill $1 $2'],
  [/^changed sha256:(.{12}).*/s, 'Run the scripts of a skill that changed, now $1'],
  [/^instructions .*"name":"(.*?)".*/s, 'Use the skill $1 from an MCP server'],
];

/** For a permission, `name` is its `grantKey`. */
export function describeGrant(kind: 'permission' | 'skill', name: string): string {
  if (kind === 'skill') return `Trust the skill ${name}`;
  const wording = wordings.find(([key]) => key.test(name));
  return wording ? name.replace(...wording) : name;
}

import { expect, test } from 'vitest';
import { isDisallowed } from '../src/allowed-tools.ts';

const renamed = (standsFor: string) => ({ name: 'renamed', standsFor });
const [shell, read, write, edit] = ['Bash', 'Read', 'Write', 'Edit'].map(renamed);
const fetchUrl = { name: 'fetch_url', allowedToolsEntry: 'WebFetch' };
const remote = { name: 'github__create_issue', allowedToolsEntry: 'endpoint:github/create_issue' };

test.each([
  ['Write', write, { path: 'a' }, true],
  ['Write', edit, { path: 'a' }, false],
  ['Write', shell, { command: 'ls' }, false],
  ['bash(*)', shell, { script: 'a.py', args: [] }, true],
  ['Agent', renamed('Task'), {}, true],
  ['Task(Explore)', renamed('Task'), {}, true],
  ['refund', { name: 'refund' }, {}, true],
  ['()', { name: 'refund' }, {}, false],
  ['Bash(rm *)', shell, undefined, true],
  ['Bash(rm:*)', shell, { command: 'cd a && X=1 sudo /bin/rm -r b/c' }, true],
  ['Bash(rm *)', shell, { command: 'echo "$(rm a)"' }, true],
  ['Bash(rm *)', shell, { command: 'grep rm a; rmdir b' }, false],
  ['Bash(git push *)', shell, { command: 'git status\ngit  push' }, true],
  ['Bash(git push *)', shell, { command: 'git status' }, false],
  ['Bash(*deploy.sh *)', shell, { script: 'scripts/deploy.sh', args: ['prod'] }, true],
  ['Edit(/docs/**)', write, { path: '/workspace/src/../docs/a/b.md' }, true],
  ['Edit(/docs/**)', edit, { path: 'mydocs/a.md' }, false],
  ['Write(**/*.lock)', edit, { path: 'yarn.lock' }, true],
  ['Read(./.env)', read, { path: '.env' }, true],
  ['Read(.env)', read, { path: '.env.example' }, false],
  ['NotebookEdit', edit, { path: 'a.ipynb' }, true],
  ['NotebookEdit', edit, { path: 'a.py' }, false],
  ['WebFetch(domain:*.example.com)', fetchUrl, { url: 'https://API.example.com./a' }, true],
  ['WebFetch(domain:example.com)', fetchUrl, { url: 'https://example.org/example.com' }, false],
  ['mcp__github', remote, {}, true],
  ['mcp__github__create_*', remote, {}, true],
  ['mcp__*', remote, {}, true],
  ['endpoint:github/*', remote, {}, true],
  ['mcp__git', remote, {}, false],
  ['mcp__github__delete_issue', remote, {}, false],
])('%s against %j with %j: %s', (rule, tool, input, expected) => {
  expect(isDisallowed([{}, { disallowedTools: [rule] }], tool!, input)).toBe(expected);
});

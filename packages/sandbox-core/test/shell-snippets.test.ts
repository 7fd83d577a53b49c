import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { available } from '../../../test-support/programs.ts';
import { hasGnuTools, inBash, inPortableShell, workspace } from './shell-differential.ts';

const hasJq = spawnSync('jq', ['--version']).status === 0;

// One script a line, for the files of `workspace`.
const snippets = readFileSync(new URL('shell-snippets.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split('\n');

describe.runIf(available(hasGnuTools && hasJq, 'Bash, GNU sed, coreutils and jq'))(
  'the portable shell agrees with Bash on',
  () => {
    test.for(snippets)('%s', async (script) => {
      const { stderr: _stderr, ...outcome } = await inPortableShell(script);
      expect(outcome).toEqual(inBash(script));
    });
  },
);

test.for([
  [`echo '["b","A","a","b"]' | jq -c 'sort, unique'`, '["A","a","b","b"]\n["A","a","b"]\n'],
  [`echo '[{"k":"b"},{"k":"Z"}]' | jq -r 'sort_by(.k)[0] | [.k, 1, "a\\"b"] | @csv'`, '"Z",1,"a""b"\n'],
  ['touch -d 2020-01-01 t; stat -c %Y t', '1577836800\n'],
  ['stat -f %z conf 2>/dev/null || stat -c %s conf', '27\n'],
])('%s gives what the real tool does', async ([script, stdout]) => {
  expect(await inPortableShell(script!)).toMatchObject({ stdout, exitCode: 0 });
});

test.for([
  'sed -n l conf',
  'grep --no-such-option a conf',
  'diff -r sub sub',
  'date -d "last friday"',
  "awk -v RS= '{print}' doc.md",
  'x=$(cat latin)',
  "awk '{print}' latin",
  'read -n 1 c < notes.txt',
  'trap "echo no" RETURN',
  'i=1; echo $((i <<= 40))',
  'x=a; echo ${x/a/<&>}',
  'x=a r="b&"; echo "${x//a/$r}"',
  'i=3000000001; echo $((i *= i))',
  'a=(3000000001); ((a[0] *= a[0]))',
  'n=3000000001; for ((i = n * n; i < 0; i++)); do :; done',
  '{ head -1 > /dev/null; cat; } < conf',
  '{ x=$(cat); read y; } < conf',
  'cat conf | while read l; do awk 1 > /dev/null; done',
  '{ a=$(read x); read y; } < conf',
  "{ bash -c 'cat > /dev/null'; cat; } < conf",
  'declare -i n=3000000001; n=n*n',
  `jq -n 'label $o | 1, break $o'`,
  'f() { local -i n=1; n+=1; }; f',
  `jq '.items[1:] = []' d.json`,
  `jq '.e |= empty' d.json`,
  `awk -v f=%.0f 'BEGIN { printf f, 2.5 }'`,
  '{ wc; } < conf',
  'ln -s sub /tmp/l; cp -r /tmp/l copy',
  `jq . <<< '{"b":1,"2":2}'`,
  `jq '.[]' <<< '{"b":1,"2":2}'`,
  "bash -c 'sed -n l conf'",
])('%s stops the whole script, however its failure is hidden', async (command) => {
  const { exitCode, stdout, stderr, files } = await inPortableShell(
    `echo before; { ${command}; } 2>/dev/null | cat || :; echo > after`,
  );
  expect({ exitCode, stdout }).toEqual({ exitCode: 126, stdout: 'before\n' });
  expect(stderr).toContain('The portable shell does not support');
  expect(Object.keys(files)).toEqual(Object.keys(workspace));
});

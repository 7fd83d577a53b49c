import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { runShell } from '../src/shell/index.ts';
import { runEngine } from './engine-runs.ts';

const siblings = {
  'skill/lib.sh':
    'lib_name=$(basename "${BASH_SOURCE[0]}")\ndie() { echo "$1"; exit 9; }\n[[ "${BASH_SOURCE[0]}" != "$0" ]] || echo main',
  'skill/other.sh': '#!/bin/bash\necho "other $1 ${hidden:-unset} $SHOWN"; exit 5',
  'work/notes.txt': 'é ü\n完成 ✓\n',
};
const args = ['a b', "it's", '$(echo no)', '-n', '5', '6', '--help', '8', '9', 'ten'];

const scripts = {
  arguments: 'printf "<%s>" "$@"; echo "$# ${10} $(basename "$0")"',
  'standard input': 'read -r first; echo "✓ $first ${#first}"; cat',
  'lines of UTF-8': 'while IFS= read -r line; do echo "→ $line" >> out; done < notes.txt; cat out; wc -c < out',
  'its own folder': 'set -eu; cd "$(dirname "${BASH_SOURCE[0]}")"; ls; basename "$(realpath .)"',
  'a sourced sibling': 'set -u; source "$(dirname "$0")/lib.sh"; echo "$lib_name"; die gone; echo no',
  'a sibling as a child': 'hidden=1; export SHOWN=2; "$(dirname "$0")/other.sh" x; echo $?; sh "${0%/*}/other.sh" y',
  'a trap at the end': 'trap \'echo "bye $? $x"\' EXIT INT; x=$1; echo hi',
  'a trap after exit': 'f() { echo "bye $?"; }; trap f EXIT; (exit 2); x=$(exit 1); . "${0%/*}/lib.sh"; die gone',
  'traps under set -e':
    'set -euo pipefail; t=(a b); trap \'echo "${t[1]} $?"\' EXIT; trap "echo err" ERR; false; echo no',
  'a trap that is taken back': 'trap "echo no" EXIT; trap - EXIT; exit 3',
  'set -e left of ||':
    'set -e; f() { false; echo in; return 3; }; f || echo "or $?"; true || f || echo no; ! f; f && echo no; echo end',
  'here-documents': "cat <<E | sort\n  b $1\n  a\nE\ncat <<'E'\n${BASH_SOURCE[0]}\nE",
  files: 'mkdir -p a/b; cp notes.txt a/b; cp -r a c; mv c/b d; rm -r a; ln -s d e; cat e/*; find . -type f | sort',
  'a missing folder': '{ echo a > none/file; } 2>/dev/null; echo $?; mkdir x/y 2>/dev/null; echo $?',
  'redirections under set -e':
    'set -e; echo a | cat > f; false > g || echo $?; echo b >> f | cat; cat f; false > g; echo no',
  'the order of output':
    'f() { echo in; exit 2; }; (f); echo 1; echo a | { cat; exit 1; }; echo 2; (echo 3; f); false | true; echo "${PIPESTATUS[@]}"; echo 4; f',
  eval: 'for i in 1 2; do eval "echo e; continue"; done; echo end',
  'bytes and exec': 'printf "\\xe2\\x9c\\x93 \\n"; bash -c "exec > log; echo hidden"; echo a 2>&1 | cat; cat log',
  'ranges in sed': `printf -- '---\\na: é\\n---\\nbody\\n---\\nend\\n' > f
    sed -n '/^---$/,/^---$/{ /^---$/d; p; }' f; sed '1,/^---$/d' < f; cat f | sed -nE -e '/a:/,/^b/p'; sed '/x/,/y/d' f`,
  'UTF-8 for a child': `bash -c 'cat; echo "$1"' - ✓ <<E\né 完成\nE\nbash -c cat <<< "ü ✓"; echo é✓ | bash -c 'cat >&2' 2>&1`,
  'text tools': 'echo \'{"a":[1,2]}\' | grep -o "[0-9]" | xargs /bin/echo | awk \'{print $1+$2}\' | sed s/3/three/',
  'looking for programs': 'command -v no-such-program || echo none; command -v grep >/dev/null && echo grep',
};

describe.runIf(available(findProgram('bash'), 'bash'))('the portable shell agrees with Bash on', () => {
  test.each(Object.entries(scripts))('%s', async (_name, script) => {
    const files = { ...siblings, 'skill/main.sh': script };
    const stdin = 'naïve\nrest\n';
    const root = tempFolder(files);
    chmodSync(`${root}/skill/other.sh`, 0o755);
    const env = { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' };
    const real = spawnSync('bash', [`${root}/skill/main.sh`, ...args], { cwd: `${root}/work`, env, input: stdin });

    const tree = Object.fromEntries(Object.entries(files).map(([path, text]) => [`/${path}`, text]));
    const { stdout, stderr, exitCode } = await runEngine(runShell, ['/skill/main.sh', ...args], { files: tree, stdin });
    expect({ stdout, stderr, exitCode }).toEqual({ stdout: String(real.stdout), stderr: '', exitCode: real.status });
  });
});

describe('the portable shell', () => {
  test('reports what changed in the workspace', async () => {
    const files = { '/work/old': '', '/work/same': 's', '/work/log': '1\n' };
    const { changes } = await runEngine(runShell, ['-c', 'rm old; cat same >> log; mkdir d; echo é > d/new'], {
      files,
    });
    expect(changes).toEqual({ old: 'removed', log: '1\ns', d: 'folder', 'd/new': 'é\n' });
  });

  test.each([
    'echo x > /skill/a',
    'echo x >> /skill/b',
    'rm /skill/a',
    'mv /skill/a a',
    'ln -s /skill/a l; echo x > l',
  ])('%s leaves the skill alone, and the script goes on', async (command) => {
    const result = await runEngine(runShell, ['-c', `${command}; echo $?; cat /skill/*`], {
      files: { '/skill/a': 'a' },
    });
    expect(result.stdout).toBe('1\na');
    expect(result.stderr).toMatch(/read-only file system/i);
  });

  test.each(['git', 'node'])('names the program %s, which it lacks', async (program) => {
    const { exitCode, stderr } = await runEngine(runShell, ['-c', `${program} --version`]);
    expect(stderr).toContain(`${program}: command not found. The portable shell has only its built-in commands.`);
    expect(exitCode).toBe(127);
  });

  test('runs scripts that were saved on Windows', async () => {
    const files = { '/skill/main.sh': '\uFEFFset -e\r\n. /skill/lib.sh\r\necho "$a."\r\n', '/skill/lib.sh': 'a=1\r\n' };
    expect(await runEngine(runShell, ['/skill/main.sh'], { files })).toMatchObject({ stdout: '1.\n', stderr: '' });
  });

  test('lets output out while the script runs', async () => {
    const events: string[] = [];
    const python = async () => events.push('python') && 0;
    const onOutput = (bytes: Uint8Array) => void events.push(new TextDecoder().decode(bytes));
    await runEngine(
      (job) => runShell({ ...job, onOutput }, { python }),
      ['-c', 'for i in 1 2; do echo $i; python3; done'],
    );
    expect(events).toEqual(['1\n', 'python', '2\n', 'python']);
  });

  test("sends curl's requests to the job's fetch", async () => {
    const result = await runEngine(runShell, ['-c', 'curl -s -d é -H "X-A: 1" https://skill.test/echo'], {
      fetch: async ({ url, method, headers, body }) => {
        const text = [method, url, headers['x-a'], new TextDecoder().decode(body)].join(' ');
        return { url, status: 200, statusText: 'OK', headers: {}, body: new TextEncoder().encode(text) };
      },
    });
    expect(result.stdout).toBe('POST https://skill.test/echo 1 é');
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { activate, openJob, sh } from './job.ts';

const script = (path, args: string[] = []) => toolCall('run_skill_script', { skill: 'demo', script: path, args });
const skillWith = (files) => ({
  'skills/demo/SKILL.md': skillText('demo'),
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`skills/demo/${path}`, text])),
});
const serve = 'python -m http.server 8123 & until curl -s localhost:8123 >/dev/null; do sleep 0.05; done';

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))("a run's computer", () => {
  test('keeps its files, folder and variables from call to call, with no question', async () => {
    const { runtime, stdouts, results } = await openJob([
      sh('echo t > /tmp/a; echo h > ~/b; mkdir "s ü"; cd "s ü"; export A=$\'1\\n"2\' B=x; C=unexported'),
      sh('set -ex; trap "echo own" EXIT; unset B LANG; export D=4'),
      sh('export E=5; exit 3'),
      sh('cat /tmp/a ~/b; pwd; echo "$A|${B-none}|${C-none}|${LANG-none}|$D$E"; false; echo on'),
    ]);
    expect((await runtime.run('Go')).status).toBe('completed');
    expect(results.map(({ output }) => output.exitCode)).toEqual([0, 0, 3, 0]);
    expect(results[1].output).toMatchObject({ stdout: 'own\n', stderr: expect.not.stringContaining('__') });
    expect(stdouts()[3]).toBe('t\nh\n/workspace/s ü\n1\n"2|none|none|none|45\non\n');
  });

  test('serves a later script, a typed one and a command from a server that a call started', async () => {
    const files = skillWith({
      'get.py': 'import urllib.request as r; print(r.urlopen("http://127.0.0.1:8123/a.txt").read().decode(), end="")',
      'get.ts': "export const run = async () => (await fetch('http://localhost:8123/a.txt')).text();",
    });
    const replies = [
      sh(`echo up > a.txt; ${serve}`),
      script('get.py'),
      script('get.ts'),
      sh('pkill node; cat /tmp/background-*.log'),
    ];
    const { runtime, results, stdouts } = await openJob(replies, { files });
    expect((await runtime.run('Go')).status).toBe('completed');
    expect(results[0].output.notes).toEqual([expect.stringContaining('/tmp/background-')]);
    expect([stdouts()[1], results[2].output.result]).toEqual(['up\n', 'up\n']);
    expect(stdouts()[3]).toContain('GET /a.txt');
  });

  test('keeps files but no process across a park, and tells the model', async () => {
    const first = await openJob([
      sh(`echo kept > /tmp/a; cd /tmp; ${serve}`),
      toolCall('ask_user', { question: 'Well?' }),
    ]);
    const { runId, status } = await first.runtime.run('Go');
    expect(status).toBe('waiting');

    const second = await openJob([sh('cat a; curl -s localhost:8123; echo $?')], { cwd: first.cwd });
    await second.runtime.resume(runId, { answer: 'Yes.' });
    expect(second.model.requests[0].messages.at(-1)?.text).toContain('background processes have ended');
    expect(second.stdouts().at(-1)).toBe('kept\n7\n');
  });

  test('ends only the command that runs out of time', async () => {
    const replies = [
      sh(serve),
      sh('echo begun; sleep 600', { timeoutSeconds: 1 }),
      sh('curl -so /dev/null localhost:8123'),
    ];
    const { runtime, results } = await openJob(replies);
    await runtime.run('Go');
    expect(results[1]).toMatchObject({
      error: { code: 'LIMIT_EXCEEDED', remedy: expect.stringContaining('timeoutSeconds') },
      output: { exitCode: null, stdout: 'begun\n' },
    });
    expect(results[2].status).toBe('ok');
  });

  test('starts again after a command ends every process, or stops the agent', async () => {
    const replies = [
      sh('kill -9 -1; sleep 600'),
      sh('kill -STOP $PPID; sleep 600', { timeoutSeconds: 0.5 }),
      sh('echo back'),
    ];
    const { runtime, results } = await openJob(replies);
    await runtime.run('Go');
    expect(results.map(({ error, output }) => error?.code ?? output.stdout)).toEqual([
      'SANDBOX_FAILED',
      'LIMIT_EXCEEDED',
      'back\n',
    ]);
  });

  test('lets a command print 15 MB, and keeps all of it in a file', async () => {
    const { runtime, results } = await openJob([
      sh(String.raw`printf '\e[31mred\e[0m 10%%\rred 99%%\n'; seq 2000000; echo warned >&2`),
      ({ messages }) => sh(`wc -l < ${/\/tmp\/output-[\w.]+stdout/.exec(messages.at(-1).text)?.[0]}`),
    ]);
    await runtime.run('Go');
    expect(results[0].output).toMatchObject({ exitCode: 0, stderr: 'warned\n' });
    expect(results[0].output.stdout).toMatch(/^red 99%\n1\n2\n[^]{10000,32000}\n2000000\n$/);
    expect(results[1].output.stdout).toBe('2000001\n');
  });

  test('ends what a command that runs out of time started in groups of its own', async () => {
    const replies = [
      sh('cd /tmp; setsid sleep 601 & timeout 600 sleep 602; echo over', { timeoutSeconds: 1 }),
      sh('pgrep -c sleep; pwd'),
    ];
    const { runtime, results, stdouts } = await openJob(replies);
    await runtime.run('Go');
    expect(results[0].output.notes).toEqual([expect.stringContaining('working folder')]);
    expect(stdouts()[1]).toBe('0\n/workspace\n');
  });

  test("keeps its variables after POSIX mode, and a secret's copy in no file", async () => {
    vi.stubEnv('SOME_TOKEN', 's3cret-"value"');
    const replies = [
      sh('export AUTH="Bearer $SOME_TOKEN" PLAIN=1; set -o posix'),
      sh('echo ${#AUTH} $PLAIN $HOME; grep -rl s3cret /tmp ~'),
    ];
    const { runtime, stdouts } = await openJob(replies, { env: ['SOME_TOKEN'] });
    await runtime.run('Go');
    expect(stdouts()[1]).toBe('21 1 /home/guest\n');
  });

  test("gives a Python script its own skill's modules, and the user's code none", async () => {
    const skill = (name) => ({
      [`skills/${name}/SKILL.md`]: skillText(name),
      [`skills/${name}/scripts/__init__.py`]: '',
      [`skills/${name}/scripts/utils.py`]: `NAME = "${name}"`,
      [`skills/${name}/scripts/${name}.py`]: 'from scripts.utils import NAME\nprint(NAME)',
    });
    const commands = [
      'python /skills/bb/scripts/bb.py; python ~/.claude/skills/aa/scripts/aa.py',
      'python -m scripts.bb',
      'mkdir scripts; echo "print(1)" > scripts/mine.py; python -m scripts.mine',
    ];
    const { runtime, stdouts } = await openJob(
      [activate('aa'), activate('bb'), ...commands.map((command) => sh(command))],
      { files: { ...skill('aa'), ...skill('bb') } },
    );
    await runtime.run('Go');
    expect(stdouts().slice(2)).toEqual(['bb\naa\n', 'bb\n', '1\n']);
  });

  test('lists what a background process wrote between two calls with the second', async () => {
    const workspace = tempFolder();
    async function meanwhile() {
      writeFileSync(join(workspace, 'go'), '');
      await vi.waitFor(() => readFileSync(join(workspace, 'report')), { timeout: 60_000 });
      return sh('true');
    }
    const { runtime, results } = await openJob(
      [sh('(until [ -e go ]; do sleep 0.05; done; touch report) &'), meanwhile],
      { workspace },
    );
    await runtime.run('Go');
    expect(results[1].artifacts).toContainEqual(expect.objectContaining({ name: 'report' }));
  });

  test('takes a command of any length', async () => {
    const { runtime, stdouts } = await openJob([sh(`wc -c <<'END'\n${'x'.repeat(300_000)}\nEND`)]);
    await runtime.run('Go');
    expect(stdouts()).toEqual(['300001\n']);
  });

  test('runs scripts as their authors do', async () => {
    const files = skillWith({
      'scripts/rel.py':
        'import sys\nfrom .lib.word import word\nfrom ..top import top\nimport near\nprint(word, top, near.near, sys.argv[1:])',
      'scripts/lib/word.py': 'word = "word"',
      'scripts/near.py': 'near = "near"',
      'top.py': 'top = "top"',
      'scripts/main.ts':
        "import { a } from './a';\nimport { b } from './b.js';\nconsole.log(a + b, process.argv.length);",
      'scripts/a.ts': 'export const a: number = 1;',
      'scripts/b.ts': 'export const b: number = 2;',
      'scripts/outer.sh': '"$(dirname "$0")/inner"',
      'scripts/inner': '#!/usr/bin/env python3\r\nprint("inner")\r\n',
    });
    const elsewhere = 'cat ~/.claude/skills/demo/top.py /mnt/skills/public/demo/top.py > /mnt/user-data/outputs/both';
    const replies = [
      script('rel.py', ['x']),
      script('main.ts'),
      script('outer.sh'),
      activate('demo'),
      sh(elsewhere),
      sh('python scripts/near.py'),
    ];
    const { runtime, results, stdouts } = await openJob(replies, { files });
    const { runId } = await runtime.run('Go');
    expect(stdouts().slice(0, 3)).toEqual(["word top near ['x']\n", '3 2\n', 'inner\n']);
    expect(readFileSync(join(await runtime.workspacePath(runId), 'both'), 'utf8')).toBe('top = "top"top = "top"');
    expect(results[5].error.remedy).toContain('/skills/demo/scripts/near.py');
  });

  test('names each file that is not stored as an artifact, with the reason', async () => {
    const command = 'head -c 3000 /dev/zero > a.big; for n in $(seq 101 250); do echo $n > f$n; done';
    const { runtime, results } = await openJob([sh(command)], { limits: { artifactBytes: 2000 } });
    const { artifacts } = await runtime.run('Go');
    expect(artifacts).toHaveLength(100);
    expect(results[0].output.notes).toEqual([
      expect.stringMatching(/artifactBytes.*: a\.big$/),
      expect.stringMatching(/100 files at most: f201, .*f250$/),
    ]);
  });

  test('queues the runs that are past the limit sandboxes', async () => {
    const jobs = await Promise.all(
      [1, 2, 3].map(() => openJob([sh('sleep 0.2'), sh('true')], { limits: { sandboxes: 1 } })),
    );
    const order: number[] = [];
    for (const [index, { runtime }] of jobs.entries())
      runtime.listen(({ type }) => type === 'tool.finished' && order.push(index));
    await Promise.all(jobs.map(({ runtime }) => runtime.run('Go')));
    expect(order.join('')).toMatch(/^((\d)\2){3}$/);
  });

  test('closes when it is idle, and opens again with its files', async () => {
    const wait = () => new Promise((resolve) => setTimeout(resolve, 300, sh('cat /tmp/a; pgrep -c sleep')));
    const { runtime, results } = await openJob([sh('echo kept > /tmp/a; sleep 600 &'), wait], {
      limits: { sandboxIdleSeconds: 0.05 },
    });
    await runtime.run('Go');
    expect(results[1].output).toMatchObject({ stdout: 'kept\n0\n', notes: [expect.stringContaining('idle')] });
  });

  test('is described in a system prompt that stays the same for the run', async () => {
    const { runtime, model } = await openJob([sh('true')]);
    await runtime.run('Go');
    const [first, second] = model.requests.map(({ instructions }) => instructions);
    expect(first).toMatch(/Today is \d{4}-\d\d-\d\d\..*read-only.*Python 3/s);
    expect(second).toBe(first);
  });
});

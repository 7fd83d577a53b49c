import { expect, test } from 'vitest';
import { backgroundNotes, runPortableJob, treeFile, type FileTree } from '../src/engines/index.ts';
import { runShell } from '../src/shell/index.ts';

const statePath = '/tmp/.skillhelm-shell.json';

function session(files: FileTree = new Map()) {
  return async (command: string, env = {}) => {
    const chunks: Buffer[] = [];
    const host = { write: (content) => chunks.push(Buffer.from(content)) };
    const job = { kind: 'shell', command, env, workspace: '/workspace', skillFolders: [] } as const;
    const result = await runPortableJob(job, { host, files, shell: runShell });
    return { ...result, output: Buffer.concat(chunks).toString() };
  };
}

test.each(['', 'exit 3', 'set -e; false', 'trap "echo bye" EXIT; exit', 'PATH=/nowhere; export PATH; PATH=/bin'])(
  'the folder and the exported variables last after a command that ends with: %s',
  async (ending) => {
    const run = session();
    await run(`mkdir out; cd out; export A='é 1'; B=2; (export C=3; cd /); bash -c 'cd /; export D=4'\n${ending}`);
    expect((await run('pwd; echo "$A|$B|$C|$D"; printenv A')).output).toBe('/workspace/out\né 1|||\né 1\n');
  },
);

test("the host's variables are not kept, and what a command unsets stays so", async () => {
  const files: FileTree = new Map();
  const run = session(files);
  await run('export A=1; unset LANG', { TOKEN: 'secret' });
  expect(Buffer.from(files.get(statePath).read()).toString()).not.toContain('secret');
  await run('if');
  await run('rm -f /tmp/.skillhelm*');
  expect((await run('echo "$A|$TOKEN|$LANG"; unset A')).output).toBe('1||\n');
  expect((await run('echo "$A"')).output).toBe('\n');
});

test('a working folder that is gone gives way to the workspace', async () => {
  const run = session();
  await run('mkdir out; cd out; rm -r ../out');
  expect((await run('pwd')).output).toMatch(/out is gone.*\n\/workspace\n$/);
});

test('a newer state is neither read nor replaced', async () => {
  const newer = treeFile(Buffer.from('{"version":2,"cwd":"/tmp"}'));
  const files: FileTree = new Map([[statePath, newer]]);
  expect((await session(files)('pwd; cd')).output).toBe('/workspace\n');
  expect(files.get(statePath)).toBe(newer);
});

test('only an & that starts a job gets a note', () => {
  const starting = ['serve &', 'a & b', '(a &) > log', 'a 2>&1 &\nb', "cat <<E > a &\n'\nE", 'echo "a"&'];
  const others = [
    'a && b',
    'a &> f 2>&1 |& b',
    `echo 'a & b' "c & d" \\& # &`,
    'echo $((1 & 2))',
    "cat <<'E'\na & b\nE",
  ];
  expect([...starting, ...others].filter((command) => backgroundNotes(command).length > 0)).toEqual(starting);
});

import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toBytes } from '@skillhelm/core';
import { tempFolder } from '../../../test-support/folders.ts';
import { addEntry, treeFile, type FileTree } from '../src/engines/index.ts';
import { runShell } from '../src/shell/index.ts';

type Contents = Record<string, string | Uint8Array>;

/** Standard output and each file have one character for each byte. */
export interface Outcome {
  exitCode: number | null;
  stdout: string;
  files: Record<string, string>;
}

export const hasGnuTools: boolean = ['bash', 'sed', 'sort'].every((tool) =>
  String(spawnSync(tool, ['--version']).stdout).includes('GNU'),
);

export const workspace: Contents = {
  bin: Uint8Array.of(0, 255, 128, 10, 65),
  latin: Buffer.from('café a\n', 'latin1'),
  conf: 'user=jo\npassword=x\ntoken=y\n',
  words: 'pear\nApple\napple\napple\n_x\nZed\néa\na b\nab\n',
  nums: '10\n9\n-1\n2.5\n010\nx\n',
  'notes.txt': 'é ü\n完成 ✓\n',
  'doc.md': '---\ntitle: a\n---\nbody a b\n\n---\nthe end of a rather long line of text that goes on\n',
  'data.csv': 'name,n,p\nb,10,1.5\na,9,2\nc,10,0.25\n',
  'd.json': '{"items":[{"name":"b","n":2},{"name":"A é","n":1.5}],"e":[],"o":{}}',
  'sub/a.md': 'title a\n',
  'sub/deep/b.md': 'a\n',
  'lib.sh': 'h() { false; echo in; }\ng() { h || echo no; false; echo g; }\nbig() { echo $((1<<40)); }\n',
};

const asBytes = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

export function inBash(script: string, contents: Contents = workspace): Outcome {
  const root = tempFolder({
    'main.sh': script,
    ...Object.fromEntries(Object.entries(contents).map(([path, content]) => [`work/${path}`, content])),
  });
  const cwd = join(root, 'work');
  const { status, stdout } = spawnSync('bash', ['../main.sh'], {
    cwd,
    env: { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' },
    input: '',
  });
  const paths = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((path) =>
    lstatSync(join(cwd, path)).isFile(),
  );
  const files = Object.fromEntries(paths.map((path) => [path, asBytes(readFileSync(join(cwd, path)))]));
  return { exitCode: status, stdout: asBytes(stdout), files };
}

export async function inPortableShell(
  script: string,
  contents: Contents = workspace,
): Promise<Outcome & { stderr: string }> {
  const tree: FileTree = new Map();
  addEntry(tree, '/tmp', { kind: 'folder' });
  addEntry(tree, '/main.sh', treeFile(toBytes(script)));
  for (const [path, content] of Object.entries(contents)) addEntry(tree, `/work/${path}`, treeFile(toBytes(content)));
  const output = { stdout: '', stderr: '' };
  const exitCode = await runShell({
    args: ['../main.sh'],
    cwd: '/work',
    env: {},
    stdin: new Uint8Array(),
    files: tree,
    readOnly: [],
    onOutput: (bytes, stream) => void (output[stream] += asBytes(bytes)),
  });
  const files = [...tree].flatMap(([path, entry]) =>
    path.startsWith('/work/') && entry.kind === 'file' ? [[path.slice('/work/'.length), asBytes(entry.read())]] : [],
  );
  return { exitCode, ...output, files: Object.fromEntries(files) };
}

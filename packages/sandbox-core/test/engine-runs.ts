import { toBytes } from '@skillhelm/core';
import { addEntry, treeChanges, treeFile, type Engine, type EngineJob, type FileTree } from '../src/engines/index.ts';

export interface Setting extends Partial<Pick<EngineJob, 'env' | 'fetch'>> {
  /** By absolute path. The skill is at /skill and the workspace at /work. A file with a shebang is executable. */
  files?: Record<string, string | Uint8Array>;
  stdin?: string;
}

/** Runs an engine, and gives its output with the workspace's changes: text, `'folder'` or `'removed'` by path. */
export async function runEngine(engine: Engine, args: string[], { files = {}, stdin = '', ...rest }: Setting = {}) {
  const tree: FileTree = new Map();
  for (const folder of ['/work', '/tmp']) addEntry(tree, folder, { kind: 'folder' });
  for (const [path, content] of Object.entries(files)) {
    addEntry(tree, path, treeFile(toBytes(content), { executable: String(content).startsWith('#!') }));
  }
  const before = new Map(tree);
  const chunks = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
  const exitCode = await engine({
    args,
    cwd: '/work',
    env: {},
    stdin: toBytes(stdin),
    files: tree,
    readOnly: ['/skill'],
    onOutput: (bytes, stream) => chunks[stream].push(bytes),
    ...rest,
  });
  const changes = treeChanges(before, tree, '/work').map((change) => [
    change.path,
    change.kind === 'file' ? new TextDecoder().decode(change.bytes) : change.kind,
  ]);
  return {
    exitCode,
    stdout: Buffer.concat(chunks.stdout).toString(),
    stderr: Buffer.concat(chunks.stderr).toString(),
    changes: Object.fromEntries(changes),
  };
}

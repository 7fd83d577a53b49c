// The repository has 20,000 files of 2 to 4 KiB in 400 folders, and is packed, as after a clone. A checkpoint is taken
// as a runtime takes it, so it includes the guard, Git's folder and the fsyncs. Ours and Git take turns.
// Memory is the peak resident size of a process that takes one first checkpoint.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { defaultLimits } from '@skillhelm/core';
import { namedWorkspace } from '@skillhelm/sandbox-node';
import { openDiskStore, openRecorder, type Recorder } from '@skillhelm/sandbox-node/internal/checkpoints';
import { milliseconds, race, report } from '../figure.ts';

const mark = { revision: 1, working: true };

async function open(path: string, folder: string, pointer?: string): Promise<Recorder> {
  const { path: root, guard } = namedWorkspace(path);
  const store = await openDiskStore({ folder, pointer, limits: defaultLimits });
  return openRecorder({ root, guard, store, limits: defaultLimits, lean: true });
}

async function firstCheckpoint(path: string, folder: string, pointer?: string): Promise<void> {
  const recorder = await open(path, folder, pointer);
  await recorder.record(mark);
  const uncovered = await recorder.uncovered();
  await recorder.close();
  if (uncovered) throw new Error(uncovered);
}

if (process.argv[2] === '--memory') {
  await firstCheckpoint(process.argv[3] ?? '', process.argv[4] ?? '');
  console.log(process.resourceUsage().maxRSS / 1024);
  process.exit();
}

const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const newFolder = (): string => mkdtempSync(join(scratch, 'folder'));
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' };
const git = (cwd: string, ...args: string[]): unknown => execFileSync('git', args, { cwd, env });

function folderOf(files: number, bytes = (n: number): number => 1024 + (n % 1024)): string {
  const root = newFolder();
  for (let n = 0; n < files; n++) {
    const folder = join(root, `part-${Math.floor(n / 1000)}`, `module-${Math.floor(n / 50)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file-${n}.txt`), randomBytes(bytes(n)).toString('hex'));
  }
  return root;
}

function reportRatio(work: string, ours: number, peer: string, time: number, most?: number): void {
  const target = most === undefined ? undefined : { text: `at most ${most}×`, met: ours / time <= most };
  report({
    work,
    ours: milliseconds(ours),
    peer: `${peer} ${milliseconds(time)}`,
    result: `${(ours / time).toFixed(2)}× the time`,
    target,
  });
}

try {
  const [large, small] = [folderOf(20_000), folderOf(2000)];
  await setTimeout(100);
  const first = await race(
    {
      ours: () => firstCheckpoint(large, newFolder()),
      tenth: () => firstCheckpoint(small, newFolder()),
      git() {
        const repository = newFolder();
        git(repository, 'init', '--quiet', '--bare');
        git(large, '--git-dir', repository, '--work-tree', '.', 'add', '-A');
      },
    },
    3,
  );
  reportRatio('The first checkpoint of 20,000 files', first.ours, '`git add -A`', first.git, 1);
  reportRatio('The same, beside a tenth of the files', first.ours, '2,000 files', first.tenth, 12);

  git(large, 'init', '--quiet');
  git(large, 'add', '-A');
  git(large, '-c', 'gc.auto=0', '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'All');
  git(large, 'gc', '--quiet');
  const pointer = join(scratch, 'pointer');
  const recorder = await open(large, newFolder(), pointer);
  await recorder.record(mark);
  const change = (): void => appendFileSync(join(large, 'part-0/module-0/file-0.txt'), 'more\n');
  const call = await race(
    { ours: () => (change(), recorder.record(mark)), git: () => (change(), git(large, 'status')) },
    21,
  );
  await recorder.close();
  reportRatio("A call's checkpoint, with one of 20,000 files changed", call.ours, '`git status`', call.git, 2);
  const later = await race({ ours: () => firstCheckpoint(large, newFolder(), pointer) }, 3);
  reportRatio("A later run's first checkpoint of that folder", later.ours, 'the first run', first.ours);

  const idle = await open(folderOf(10), newFolder());
  await setTimeout(100);
  const { ours } = await race({ ours: () => idle.record(mark) }, 2001);
  await idle.close();
  report({ work: 'A checkpoint of 10 files, none changed', ours: milliseconds(ours), result: '' });

  const [heavy, light] = [folderOf(20, () => 25e6), folderOf(20, () => 2.5e6)];
  const bytes = await race(
    { heavy: () => firstCheckpoint(heavy, newFolder()), light: () => firstCheckpoint(light, newFolder()) },
    3,
  );
  reportRatio('The first checkpoint of 1 GB', bytes.heavy, '100 MB', bytes.light, 12);
  const [most = 0, least = 0] = [heavy, light].map((path) =>
    Number(execFileSync(process.execPath, [import.meta.filename, '--memory', path, newFolder()], { encoding: 'utf8' })),
  );
  report({
    work: 'Its memory',
    ours: `${most.toFixed(0)} MiB`,
    peer: `100 MB: ${least.toFixed(0)} MiB`,
    result: `${(most / least).toFixed(2)}× the memory`,
    target: { text: 'does not follow the bytes', met: most / least < 1.5 },
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

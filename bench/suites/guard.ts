// What the rules of a named folder add to each command: `rules` before it and `sweep` after it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { namedWorkspace } from '@skillhelm/sandbox-node';
import { milliseconds, race, report } from '../figure.ts';

const root = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));

async function measure(files: number, granted: boolean): Promise<void> {
  const folder = join(root, String(files));
  const git = (...args: string[]): unknown => execFileSync('git', args, { cwd: folder });
  if (mkdirSync(folder, { recursive: true })) {
    for (let index = 0; index < files; index++) {
      const holder = join(folder, `part-${Math.floor(index / 500)}`, `module-${Math.floor(index / 10)}`);
      mkdirSync(holder, { recursive: true });
      writeFileSync(join(holder, `${index}.ts`), String(index % 10));
    }
    writeFileSync(join(folder, 'AGENTS.md'), 'Run the tests.');
    git('init', '-q');
    git('add', '-A');
    git('-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'First');
    writeFileSync(join(folder, '.env'), 'KEY=value');
    // Git reads again each file that is as new as its index.
    await setTimeout(1100);
    git('status');
  }

  const { guard } = namedWorkspace(folder, { stateFolder: join(root, 'state') });
  const ours = async (): Promise<unknown> => (await guard?.rules({ git: granted }), guard?.sweep());
  const times = await race({ ours, status: () => git('--no-optional-locks', 'status', '--short') }, 51);
  await guard?.release();
  report({
    work: `Guarding a command in a repository of ${files.toLocaleString('en')} files${granted ? ', with Git allowed' : ''}`,
    ours: milliseconds(times.ours),
    peer: `\`git status\` ${milliseconds(times.status)}`,
    result: `${(times.ours / times.status).toFixed(2)}× the time`,
    target: { text: 'at most 1×', met: times.ours <= times.status },
  });
}

try {
  for (const files of [20, 20_000]) for (const granted of [false, true]) await measure(files, granted);
} finally {
  rmSync(root, { recursive: true });
}

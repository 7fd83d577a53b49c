import { dirname, join, resolve } from 'node:path';
import { joinPath, memoryFiles, type Folder } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { versionLabel } from '@skillhelm/governance';
import { caseFromRun, copyFiles } from '@skillhelm/governance/internal';
import { usageError, type Cli } from '../cli.ts';
import { withJournal } from '../runs/journal.ts';
import { actor, openGovernance } from './common.ts';

const suitePath = 'evals/evals.json';

async function readIfThere({ files, path }: Folder, file: string): Promise<string | undefined> {
  if (!(await files.stat(joinPath(path, file)))) return undefined;
  return new TextDecoder().decode(await files.read(joinPath(path, file)));
}

interface Flags {
  expect?: string[];
  evals?: string;
  by?: string;
}

/** Adds a run to a skill's cases: in its folder, in the file of `--evals`, or as a new candidate for one in the store. */
export async function addCase(cli: Cli, reference: string, runId: string, flags: Flags): Promise<void> {
  const governance = await openGovernance(cli);
  const skill = await governance.open(reference);
  const ownFile = flags.evals && resolve(flags.evals);
  const onDisk = skill.folder.files.hostPath?.(skill.folder.path);
  if (!ownFile && skill.origin.kind !== 'generated' && !(onDisk && skill.origin.kind === 'local')) {
    throw usageError(
      `${skill.name} is installed or pinned, so its files must stay as they are.`,
      'Keep the case in a file of your own, with --evals FILE.',
    );
  }
  const suite = ownFile
    ? await readIfThere({ files: nodeFiles(), path: '' }, ownFile)
    : await readIfThere(skill.folder, suitePath);
  const made = await withJournal(cli, (journal) => caseFromRun(journal, runId, { assertions: flags.expect, suite }));

  const folder = ownFile ? dirname(ownFile) : onDisk;
  if (folder === undefined) {
    const copy = { files: memoryFiles(), path: skill.folder.path };
    await copyFiles(skill, copy, () => true);
    for (const [file, content] of Object.entries(made.files))
      await copy.files.write(joinPath(copy.path, file), content);
    const candidate = await governance.submit(copy, { by: actor(flags), source: { runId } });
    return cli.output.result(
      { case: made.case, candidate },
      () => `Added the case to the candidate ${versionLabel(candidate)}, which needs review.`,
    );
  }
  const path = ownFile || join(folder, suitePath);
  for (const [file, content] of Object.entries(made.files))
    await nodeFiles().write(file === suitePath ? path : join(folder, file), content);
  cli.output.result(
    { case: made.case, path },
    () => `Added the case run-${runId} to ${path}. Read its assertions, and sharpen them.`,
  );
}

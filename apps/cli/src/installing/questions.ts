import { SkillhelmError } from '@skillhelm/core';
import type { AddOptions, OfferedSkill, StagedSkill } from '@skillhelm/installer';
import { usageError, type Cli } from '../cli.ts';
import { oneLine, printable } from '../terminal.ts';
import { count } from '../wording.ts';
import { clearProgress } from './progress.ts';
import { preview, printDiagnostics } from './report.ts';

// Standard output is kept for the result.
const streams = { output: process.stderr };

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

async function loadPrompts(): Promise<typeof import('@clack/prompts')> {
  clearProgress();
  return import('@clack/prompts');
}

function answered<Answer>(answer: Answer): Exclude<Answer, symbol> {
  if (typeof answer !== 'symbol') return answer as Exclude<Answer, symbol>;
  throw new SkillhelmError('INSTALL_CANCELLED', 'The install was cancelled.', { remedy: 'Nothing was changed.' });
}

export async function chooseSkills(offered: readonly OfferedSkill[]): Promise<string[]> {
  const { multiselect } = await loadPrompts();
  const options = offered.map(({ name, description }) => ({
    value: name,
    label: printable(oneLine(name)),
    hint: printable(oneLine(description, 60)),
  }));
  return answered(await multiselect({ message: 'Which skills? (a selects all)', options, maxItems: 15, ...streams }));
}

export interface Review {
  confirm: NonNullable<AddOptions['confirm']>;
  /** The skills that were last shown. */
  shown: readonly StagedSkill[];
}

/** Shows the skills once, then asks unless `yes`. Where nobody can be asked, silence is not consent. */
export function startReview(cli: Cli, yes = false): Review {
  const review: Review = {
    shown: [],
    async confirm(skills, diagnostics) {
      const approved = new Set(review.shown.map(({ digest }) => digest));
      if (skills.every(({ digest }) => approved.has(digest))) return true;
      review.shown = skills;
      clearProgress();
      cli.output.note(`${preview(skills)}\n`);
      printDiagnostics(cli, diagnostics);
      if (yes) return true;
      if (!canAsk())
        throw usageError('Nothing was installed, as there is no terminal to ask on.', 'Run it again with --yes.');
      const { confirm } = await loadPrompts();
      return answered(await confirm({ message: `Install ${count(skills.length, 'skill')}?`, ...streams }));
    },
  };
  return review;
}

/** Asks what to do about a skill of the same name, or about local edits. Throws the conflict if the answer is to stop. */
export async function settleConflict(
  conflict: SkillhelmError,
  canAlias: boolean,
): Promise<Pick<AddOptions, 'alias' | 'overwrite'>> {
  const { select, text } = await loadPrompts();
  const options = [
    { value: 'stop', label: 'Stop' },
    ...(canAlias ? [{ value: 'alias', label: 'Install it under another name' }] : []),
    ...(conflict.details?.canOverwrite
      ? [{ value: 'overwrite', label: 'Overwrite all that is in the way, with a backup' }]
      : []),
  ];
  const choice = answered(await select({ message: printable(oneLine(conflict.message)), options, ...streams }));
  if (choice === 'stop') throw conflict;
  if (choice === 'overwrite') return { overwrite: true };
  return { alias: answered(await text({ message: 'Its new name', ...streams })) };
}

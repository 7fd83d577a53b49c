// What a turn, or a whole run, changed in the workspace, with Undo.
import { isSkillhelmError } from '@skillhelm/core';
import type { ChangeSet, UndoOutcome } from '../client/inspector.ts';
import { count, reveal } from '../format.ts';
import { createStore } from '../store.ts';
import { alertLine, button, disclosure, runTask, type Toggle } from '../view/controls.ts';
import { createLoader, type Loader } from '../view/loading.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const filesAtOnce = 8;
const linesAtOnce = 300;
const lineClasses: Record<string, string> = { '+': 'sh-added', '-': 'sh-removed', '@': 'sh-muted' };
const looks = { added: ['Added', 'good'], modified: ['Changed', 'busy'], removed: ['Removed', 'bad'] };
const skipReasons: Record<string, string> = {
  changed: 'someone changed it after the run did',
  'in-use': 'a program has it open',
  'not-covered': 'no checkpoint holds it',
  'not-permitted': 'it is protected, or another user’s',
};

/** The first `headerLines` name the file. */
export function diffView(lines: readonly string[], headerLines = 0): Child {
  const spans = lines.map((line, index) =>
    h('span', { class: index < headerLines ? 'sh-muted' : lineClasses[line.charAt(0)] }, `${reveal(line)}\n`),
  );
  return h('pre', { class: 'sh-code sh-wrap sh-diff' }, spans);
}

const hunkLines = (patch = ''): string[] => patch.replace(/\n$/, '').split(/\r?\n/).slice(2);

function noneWithoutCheckpoints(error: unknown): ChangeSet {
  if (isSkillhelmError(error, 'NOT_SUPPORTED')) return { files: [] };
  throw error;
}

export const ChangedFile: Part<PartProps['ChangedFile'], Toggle<{ shown: number }>> = {
  model: () => createStore({ open: false as boolean, shown: linesAtOnce }),
  view({ file: { path, change, kind, patch, mode, executed, covered } }, store) {
    const { shown } = store.getSnapshot();
    const lines = hunkLines(patch);
    const total = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    const [word, tone] = looks[change];
    const warnings = [executed && 'Your tools may run this', !covered && 'Cannot be undone']
      .filter(Boolean)
      .join(' · ');
    const summary = [
      h('span', { class: 'sh-event-label' }, reveal(kind === 'folder' ? `${path}/` : path)),
      h('span', { class: 'sh-event-detail sh-warning' }, warnings),
      h('span', { class: 'sh-event-cost' }, patch ? `${word} +${total('+')} −${total('-')}` : word),
    ];
    return disclosure(store, `sh-event sh-still sh-tone-${tone}`, summary, () => [
      warnings && h('p', { class: 'sh-warning' }, warnings),
      mode && h('p', { class: 'sh-hint' }, `Its mode went from ${mode.from} to ${mode.to}.`),
      patch ? diffView(lines.slice(0, shown)) : !mode && h('p', { class: 'sh-hint' }, 'There is no text to compare.'),
      lines.length > shown &&
        button(
          `Show more: ${count(lines.length - shown, 'line')} left`,
          () => store.update({ shown: shown + 3 * linesAtOnce }),
          { class: 'sh-button sh-quiet' },
        ),
    ]);
  },
};

export const Changes: Part<PartProps['Changes'], Loader<ChangeSet, { shown: number; outcome?: UndoOutcome }>> = {
  identity: ({ turn }) => `${turn?.revision} ${turn?.end}`,
  model: ({ inspector, turn }) =>
    createLoader(
      async () =>
        (await inspector.hasWorkspace())
          ? inspector.diff({ since: turn?.revision, until: turn?.end }).catch(noneWithoutCheckpoints)
          : { files: [] },
      { shown: filesAtOnce },
    ),
  view({ inspector, turn, version, undoLabel, emptyText }, loader) {
    loader.follow(version);
    const { value, failure, pending, shown, outcome } = loader.getSnapshot();
    const { files = [], undone } = value ?? {};
    const undo = (label: string, request: { to?: number; redo?: true }): Child =>
      button(
        label,
        pending
          ? undefined
          : // Redo appears where Undo was, so the second half of a double click must not press it.
            (event) =>
              (event as MouseEvent).detail > 1 ||
              runTask(loader, async () => {
                loader.update({ outcome: await inspector.undo(request) });
                await loader.reload();
              }),
        { class: 'sh-button sh-quiet' },
      );
    const left = outcome?.skipped.map(({ path, reason }) =>
      h(
        'p',
        { class: 'sh-warning', role: 'status' },
        `${reveal(path)} was left as it is: ${skipReasons[reason] ?? reason}.`,
      ),
    );
    if (files.length === 0) {
      const mayRedo = undoLabel && outcome && outcome.restored.length + outcome.removed.length > 0;
      return h(
        'div',
        { class: 'sh sh-changes-none', hidden: !failure && !(value && emptyText) },
        h('p', { class: 'sh-hint' }, emptyText),
        mayRedo && undo('Redo', { redo: true }),
        left,
        alertLine(failure),
      );
    }

    // What needs a look comes first, and is the last to be cut.
    const sorted = files.toSorted((a, b) => Number(b.executed || !b.covered) - Number(a.executed || !a.covered));
    const title = `Changed ${count(files.length, 'file')}`;
    return h(
      'div',
      { class: 'sh sh-card sh-changes', role: 'group', 'aria-label': title },
      h(
        'div',
        { class: 'sh-toolbar' },
        h('span', { class: 'sh-name' }, title, undone && h('span', { class: 'sh-muted', role: 'status' }, ' · Undone')),
        undoLabel &&
          (undone ? undone.canRedo && undo('Redo', { redo: true }) : undo(undoLabel, { to: turn?.revision ?? 1 })),
      ),
      sorted.slice(0, shown).map((file) => part('ChangedFile', { file }, file.path)),
      files.length > shown &&
        button(`Show more: ${count(files.length - shown, 'file')} left`, () => loader.update({ shown: shown + 50 }), {
          class: 'sh-button sh-quiet',
        }),
      left,
      alertLine(failure),
    );
  },
};

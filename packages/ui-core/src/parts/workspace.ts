// A run's workspace as a tree. A folder is read when it is opened.
import { joinPath, mimeTypeOf } from '@skillhelm/core';
import type { WorkspaceItem } from '../client/inspector.ts';
import { count, formatBytes, reveal } from '../format.ts';
import { alertLine, button, createToggle, disclosure, type Toggle } from '../view/controls.ts';
import { createLoader, type Loader } from '../view/loading.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const pageSize = 100;

function moreButton(left: number, noun: string, show: () => void): Child {
  return left > 0 && button(`Show more: ${count(left, noun)} left`, show, { class: 'sh-button sh-quiet' });
}

export const RunFiles: Part<PartProps['RunFiles'], Loader<boolean, { shown: number }>> = {
  identity: ({ run }) => run.runId,
  model: ({ run }) => createLoader(run.inspector.hasWorkspace, { shown: pageSize / 4 }),
  view({ run: { inspector, artifacts, readArtifact, filesRevision } }, { getSnapshot, update }) {
    const { value: hasWorkspace, shown } = getSnapshot();
    const content = hasWorkspace
      ? part('Folder', { inspector, path: '.', version: filesRevision })
      : hasWorkspace === false && [
          artifacts.length === 0 && h('p', { class: 'sh-hint' }, 'This run has no files.'),
          part('ResultBlocks', { artifacts: artifacts.slice(0, shown), readArtifact, files: inspector.artifacts }),
          moreButton(artifacts.length - shown, 'file', () => update({ shown: shown + pageSize / 4 })),
        ];
    return h('div', { class: 'sh sh-files' }, content);
  },
};

export const Folder: Part<PartProps['Folder'], Loader<WorkspaceItem[], { shown: number }>> = {
  model: ({ inspector, path }) => createLoader(() => inspector.listFiles(path), { shown: pageSize }),
  view({ inspector, path, version }, { getSnapshot, update, follow }) {
    follow(version);
    const { value: items, failure, shown } = getSnapshot();
    const rows = items
      ?.slice(0, shown)
      .map((item) =>
        h('li', { key: item.name }, part('FolderItem', { inspector, item, version, path: joinPath(path, item.name) })),
      );
    return h(
      'div',
      { class: 'sh-folder', 'aria-busy': String(!items && !failure) },
      items?.length === 0 &&
        h('p', { class: 'sh-hint' }, path === '.' ? 'The workspace is empty.' : 'This folder is empty.'),
      h('ul', {}, rows),
      moreButton((items?.length ?? 0) - shown, 'name', () => update({ shown: shown + pageSize })),
      alertLine(failure),
    );
  },
};

export const FolderItem: Part<PartProps['FolderItem'], Toggle> = {
  model: createToggle,
  view({ inspector, item: { name, kind, size = 0 }, path, version }, toggle) {
    const label = h('span', { class: 'sh-event-label' }, reveal(kind === 'folder' ? `${name}/` : name));
    const note = (text: string): Child => [
      h('span', { class: 'sh-event-detail' }),
      h('span', { class: 'sh-event-cost' }, text),
    ];
    if (kind === 'link') return h('div', { class: 'sh-summary sh-inert' }, label, note('Link'));
    if (kind === 'folder')
      return disclosure(toggle, 'sh-branch', label, () => part('Folder', { inspector, path, version }));
    return disclosure(toggle, 'sh-leaf', [label, note(formatBytes(size))], () =>
      part('Artifact', {
        artifact: { id: String(version), name: path, mimeType: mimeTypeOf(path), size },
        readArtifact: () => inspector.readFile(path),
        files: { has: () => true, read: inspector.readFile },
        open: true,
      }),
    );
  },
};

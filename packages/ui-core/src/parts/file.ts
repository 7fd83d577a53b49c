// One file: a row with its name, a preview, and a download.
import { baseName, mimeTypeOf, toBase64 } from '@skillhelm/core';
import type { LinkedFiles } from '../blocks/linked-files.ts';
import { formatBytes, reveal } from '../format.ts';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, noTask, runTask, saveFile, scrollable, type Task } from '../view/controls.ts';
import { createLoader, type Loader } from '../view/loading.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const pictureBytes = 4 * 1024 * 1024;
const textBytes = 128 * 1024;

const isPicture = (mimeType: string): boolean => /^image\/(png|jpeg|gif|webp|svg\+xml)$/.test(mimeType);

// As an image an SVG runs no script and loads nothing, and a data: address has no origin even in a tab of its own.
const toDataUrl = (mimeType: string, bytes: Uint8Array): string => `data:${mimeType};base64,${toBase64(bytes)}`;

/** Code and configuration often have no registered type. */
const mayBeText = (mimeType: string): boolean =>
  /^text\/|^application\/(octet-stream|json|xml|toml|yaml|sql)|\+(json|xml)/.test(mimeType);

/** HTML is shown as its source. */
function textPreview(name: string, bytes: Uint8Array, files: LinkedFiles | undefined): Child {
  if (bytes.length === 0) return h('p', { class: 'sh-preview sh-muted' }, 'This file is empty.');
  if (bytes.includes(0)) return h('p', { class: 'sh-preview sh-muted' }, 'This file is not text.');
  const text = new TextDecoder().decode(bytes);
  const content = /\.(md|markdown)$/i.test(name) ? part('Markdown', { text, files, path: name }) : h('pre', {}, text);
  return scrollable('div', 'sh-preview', name, content);
}

type Previewing = Task & { picture?: string; bytes?: Uint8Array; isOpen: boolean };

export const Artifact: Part<PartProps['Artifact'], WritableStore<Previewing>> = {
  identity: ({ artifact: { id, name, size } }) => `${id} ${name} ${size}`,
  model({ artifact, readArtifact, open = false }) {
    const { mimeType, size } = artifact;
    const store: WritableStore<Previewing> = createStore<Previewing>({ ...noTask, isOpen: open }, () => {
      if (!readArtifact) return;
      if (isPicture(mimeType) && size <= pictureBytes)
        void runTask(store, async () => store.update({ picture: toDataUrl(mimeType, await readArtifact(artifact)) }));
      else if (open && mayBeText(mimeType) && size <= textBytes)
        void runTask(store, async () => store.update({ bytes: await readArtifact(artifact) }));
    });
    return store;
  },
  view({ artifact, readArtifact, files }, store) {
    const { failure, picture, bytes, isOpen } = store.getSnapshot();
    const { mimeType, size } = artifact;
    const name = reveal(artifact.name);
    const quiet = { class: 'sh-button sh-quiet' };
    const toggle = async (): Promise<void> =>
      store.update({ bytes: bytes ?? (await readArtifact?.(artifact)), isOpen: !isOpen });
    const save = async (): Promise<void> =>
      readArtifact && saveFile(baseName(artifact.name), await readArtifact(artifact));
    return h(
      'div',
      { class: 'sh-artifact' },
      picture && h('img', { src: picture, alt: name }),
      h(
        'div',
        { class: 'sh-artifact-row' },
        h('span', { class: 'sh-name' }, name),
        h('span', { class: 'sh-muted' }, formatBytes(size)),
        readArtifact &&
          mayBeText(mimeType) &&
          !isPicture(mimeType) &&
          size <= textBytes &&
          button('Preview', () => runTask(store, toggle), {
            ...quiet,
            'aria-label': `Preview ${name}`,
            'aria-expanded': String(isOpen),
          }),
        readArtifact && button('Download', () => runTask(store, save), { ...quiet, 'aria-label': `Download ${name}` }),
      ),
      isOpen && bytes && textPreview(artifact.name, bytes, files),
      alertLine(failure),
    );
  },
};

export const FileImage: Part<PartProps['FileImage'], Loader<string | undefined>> = {
  identity: ({ path }) => path,
  model: ({ path, files }) =>
    createLoader(async () => {
      const bytes = isPicture(mimeTypeOf(path)) ? await files.read(path) : undefined;
      return bytes && bytes.length <= pictureBytes ? toDataUrl(mimeTypeOf(path), bytes) : undefined;
    }),
  view({ alt }, loader) {
    const { value: src, failure } = loader.getSnapshot();
    return src ? h('img', { class: 'sh-picture', src, alt }) : h('span', { title: failure }, alt);
  },
};

export const FileLink: Part<PartProps['FileLink'], WritableStore<Task>> = {
  model: () => createStore(noTask),
  view({ path, files, content }, task) {
    if (files.href) return h('a', { href: files.href(path) }, content);
    const save = (): Promise<void> => runTask(task, async () => saveFile(baseName(path), await files.read(path)));
    const { failure } = task.getSnapshot();
    return h(
      'span',
      {},
      button(content, save, { class: 'sh-link', title: `Download ${reveal(path)}` }),
      failure && h('span', { class: 'sh-error', role: 'alert' }, ` ${failure}`),
    );
  },
};

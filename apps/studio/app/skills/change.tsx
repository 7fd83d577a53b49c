import { count } from '@skillhelm/ui-core/internal';
import { useState, type ReactNode } from 'react';
import type { ChangeBase, FileEdit } from '../../src/contract.ts';
import { call, useApi } from '../lib/api.ts';
import { useDraft } from '../lib/drafts.ts';
import { useProject } from '../lib/project.ts';
import { go, href } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Loaded, Notice } from '../parts/states.tsx';
import { Cases } from './cases.tsx';

type Props = { name: string; base: ChangeBase };

const forReview = 'It waits in the review queue. Runs keep the present version until it is approved.';

function ByModel({ name }: Props): ReactNode {
  const { model } = useProject();
  const [wish, setWish] = useDraft(`wish:${name}`, '');
  if (model === undefined) return null;
  return (
    <section className="stack">
      <label className="field">
        <h3>Have the model revise its instructions</h3>
        <textarea
          className="sh-input"
          rows={3}
          placeholder="What should change?"
          value={wish}
          onChange={({ target }) => setWish(target.value)}
        />
      </label>
      <DecisionButton
        label="Draft the change"
        title={`Have ${model} revise ${name}?`}
        reason={null}
        disabled={wish.trim() === ''}
        onDecide={async ({ by }, signal) => {
          await call('propose', { by, name, description: wish }, signal);
          setWish('');
          go('governance', 'review', name);
        }}
      >
        {forReview}
      </DecisionButton>
    </section>
  );
}

function ByEditing({ name, base: { digest, paths } }: Props): ReactNode {
  const [edits, setEdits] = useDraft<FileEdit[]>(`edits:${name}`, []);
  const [path, setPath] = useState(edits[0]?.path ?? paths[0] ?? '');
  const query = useApi('editableFile', { name, digest, path });
  const edited = edits.find((edit) => edit.path === path);
  const others = edits.filter((edit) => edit !== edited);
  const type = (original: string, text: string): void =>
    setEdits(text === original ? others : [...others, { path, original, text }]);
  const box = ({ original, text }: Omit<FileEdit, 'path'>): ReactNode => (
    <textarea
      className="sh-input sh-mono editor"
      aria-label={`Text of ${path}`}
      spellCheck={false}
      value={text}
      onChange={({ target }) => type(original, target.value)}
    />
  );
  return (
    <section className="stack">
      <div className="filters">
        <h3>Edit its files</h3>
        <select
          className="sh-input sh-mono"
          aria-label="File"
          value={path}
          onChange={({ target }) => setPath(target.value)}
        >
          {[...new Set([...paths, ...edits.map((edit) => edit.path)])].map((other) => (
            <option key={other} value={other}>
              {edits.some((edit) => edit.path === other) ? `${other} (edited)` : other}
            </option>
          ))}
        </select>
      </div>
      {/* One element whether or not it is edited yet, so that the first key keeps the focus. */}
      {edited || query.data ? (
        box(edited ?? { original: query.data?.text ?? '', text: query.data?.text ?? '' })
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
      <div className="sh-actions">
        <DecisionButton
          label="Propose the edits"
          title={`Propose your edits to ${count(edits.length, 'file')} of ${name}?`}
          disabled={edits.length === 0}
          onDecide={async (decision) => {
            await call('submitEdit', { name, edits, ...decision });
            setEdits([]);
            go('governance', 'review', name);
          }}
        >
          {forReview}
        </DecisionButton>
        {edited && (
          <button
            type="button"
            className="sh-button sh-quiet"
            onClick={() => confirm(`Discard your edits to ${path}?`) && setEdits(others)}
          >
            Discard this file’s edits
          </button>
        )}
      </div>
    </section>
  );
}

export function ProposeChange({ skill: { name } }: { skill: { name: string } }): ReactNode {
  return (
    <Loaded query={useApi('changeBase', { name })}>
      {(base) => (
        <div className="change">
          {base.isPending && (
            <Notice
              tone="busy"
              title="A change waits for review"
              action={
                <a className="sh-button" href={href('governance', 'review', name)}>
                  Review it
                </a>
              }
            >
              What you do here adds to it, and voids the approvals that it has.
            </Notice>
          )}
          <ByModel name={name} base={base} />
          <ByEditing name={name} base={base} />
          <Cases name={name} base={base} />
        </div>
      )}
    </Loaded>
  );
}

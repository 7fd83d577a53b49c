import { clip } from '@skillhelm/core';
import type { EvalCase } from '@skillhelm/governance';
import type { ReactNode } from 'react';
import type { ChangeBase } from '../../src/contract.ts';
import { EvaluateButton } from '../governance/score.tsx';
import { call, useApi } from '../lib/api.ts';
import { useDraft } from '../lib/drafts.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Loaded } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';

const empty = { prompt: '', expectations: '', contains: '' };
const fields: [keyof typeof empty, string][] = [
  ['prompt', 'What a user asks'],
  ['expectations', 'What a good answer does, one check a line. A model judges these.'],
  ['contains', 'Text that the answer must contain, one a line'],
];

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

const columns: Column<EvalCase>[] = [
  {
    title: 'Case',
    kind: 'main',
    cell: ({ prompt, checks }) => (
      <>
        {clip(prompt, 240)}
        <small>{clip(checks.map(({ text }) => text).join(' · '), 400)}</small>
      </>
    ),
  },
];

export function Cases({ name, base }: { name: string; base: ChangeBase }): ReactNode {
  const query = useApi('cases', { name });
  const [draft, setDraft] = useDraft(`case:${name}`, empty);
  const added = {
    prompt: draft.prompt.trim(),
    expectations: linesOf(draft.expectations),
    contains: linesOf(draft.contains),
  };
  return (
    <section className="stack">
      <h3>Evaluation cases</h3>
      <Loaded query={query}>
        {(cases) =>
          cases.length > 0 ? (
            <Table label="Evaluation cases" columns={columns} items={cases} />
          ) : (
            <p className="sh-muted">It has none yet. Cases show whether the skill, or a change to it, helps.</p>
          )
        }
      </Loaded>
      {fields.map(([field, label]) => (
        <label key={field} className="field">
          {label}
          <textarea
            className="sh-input"
            rows={2}
            value={draft[field]}
            onChange={({ target }) => setDraft({ ...draft, [field]: target.value })}
          />
        </label>
      ))}
      <div className="sh-actions">
        <DecisionButton
          label="Add the case"
          title={`Add the case to ${name}?`}
          reason={null}
          disabled={added.prompt === '' || added.expectations.length + added.contains.length === 0}
          onDecide={async ({ by }) => {
            await call('addCase', { name, by, ...added });
            setDraft(empty);
          }}
        >
          {base.takesCasesInPlace
            ? 'It is written to evals/evals.json in the skill’s folder.'
            : 'It joins a proposed change, which waits in the review queue. The skill’s own files stay as they are.'}
        </DecisionButton>
        {Boolean(query.data?.length) && <EvaluateButton reference={`${name}@${base.digest}`} />}
      </div>
    </section>
  );
}

import type { Score } from '@skillhelm/governance';
import { humanize } from '@skillhelm/ui-core/internal';
import type { ReactNode } from 'react';
import { call } from '../lib/api.ts';
import { percent } from '../lib/format.ts';
import { useProject } from '../lib/project.ts';
import { go } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Meter } from '../parts/layout.tsx';

export function ScoreCard({ score: { overall, parts } }: { score: Score }): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <h3 className="grow">Score</h3>
        {overall === null ? <span className="sh-hint">Too little data</span> : <strong>{percent(overall)}</strong>}
      </div>
      <ul className="rows">
        {parts.map(({ part, value, basis }) => (
          <li key={part} className="score-part">
            <strong>{humanize(part)}</strong>
            <Meter value={value} />
            <span>{percent(value)}</span>
            <small>{basis.replace(/^./, (first) => first.toUpperCase())}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EvaluateButton({ reference }: { reference: string }): ReactNode {
  const { model } = useProject();
  if (model === undefined) return null;
  return (
    <DecisionButton
      label="Evaluate"
      title="Run its evaluation?"
      reason={null}
      onDecide={async ({ by }) => {
        await call('evaluate', { reference, by });
        go('governance', 'evaluations');
      }}
    >
      Each case in its evals/evals.json runs three times with the skill and three times without, on {model}. That costs
      tokens.
    </DecisionButton>
  );
}

import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { Review } from '@skillhelm/governance';
import { count } from '@skillhelm/ui-core/internal';
import type { ReactNode } from 'react';
import { call, useApi } from '../lib/api.ts';
import { shortDigest } from '../lib/format.ts';
import { href } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Back, Heading, Time } from '../parts/layout.tsx';
import { Loaded, Notice } from '../parts/states.tsx';
import { Pager, usePage } from '../parts/table.tsx';
import { FindingItem } from '../skills/findings.tsx';
import { Diff } from './diff.tsx';
import { useQuarantine } from './quarantine.tsx';
import { CandidateStatus } from './review-queue.tsx';
import { EvaluateButton, ScoreCard } from './score.tsx';

function explainChange(error: unknown): never {
  if (!isSkillhelmError(error, 'CANDIDATE_CHANGED')) throw error;
  throw new SkillhelmError(error.code, 'It has changed since you read it, so nothing was decided.', {
    remedy: 'Close this, and read it as it is now.',
  });
}

function Verdicts({ review: { candidate, obstacles } }: { review: Review }): ReactNode {
  const { name, digest, approvalsNeeded, kind } = candidate;
  // With the digest, so that a candidate which changed after it was read is refused.
  const reference = `${name}@${digest}`;
  const held = useQuarantine(name);
  const use = held ? `no run can use it until ${held.name} is released from quarantine` : 'runs can use it at once';
  const outcome =
    kind === 'skill'
      ? `This version is pinned in the catalog, and ${use}. No file is touched.`
      : 'This version may then be installed and used.';
  return (
    <>
      <EvaluateButton reference={reference} />
      <DecisionButton
        label="Reject"
        look="danger"
        title={`Reject ${name}?`}
        reason={{ label: 'Reason', required: true }}
        onDecide={(decision) => call('reject', { reference, ...decision }).catch(explainChange)}
      >
        It leaves the queue. Its author can propose it again.
      </DecisionButton>
      <DecisionButton
        label="Approve"
        look="primary"
        disabled={obstacles.length > 0}
        title={`Approve ${name} at ${shortDigest(digest)}?`}
        onDecide={(decision) => call('approve', { reference, ...decision }).catch(explainChange)}
      >
        {approvalsNeeded > 1 ? `After yours it needs ${count(approvalsNeeded - 1, 'further approval')}.` : outcome}
      </DecisionButton>
    </>
  );
}

function Checks({ review: { findings, validation } }: { review: Review }): ReactNode {
  const scanned = findings.map(({ rule, message, path, line, excerpt }) => ({
    code: rule,
    severity: 'warning' as const,
    message,
    remedy: `In ${path}.`,
    line,
    excerpt: excerpt ? { before: excerpt, marked: '', after: '' } : undefined,
  }));
  const paging = usePage([...scanned, ...validation.diagnostics], 8);
  if (paging.page.total === 0) {
    return (
      <Notice tone="good" title="The validator and the scan find nothing">
        A scan knows only common patterns. Read the changes.
      </Notice>
    );
  }
  return (
    <section className="card">
      <div className="card-head">
        <h3>{count(paging.page.total, 'finding')}</h3>
      </div>
      <ul className="rows">
        {paging.page.items.map((finding, place) => (
          <FindingItem key={place} finding={finding} />
        ))}
      </ul>
      <Pager {...paging} />
    </section>
  );
}

function ReviewContent({ review }: { review: Review }): ReactNode {
  const { candidate, diff, obstacles, score, evaluations } = review;
  const { name, digest, authors, at, status, approvals, rejection } = candidate;
  const [evaluation] = evaluations;
  return (
    <>
      <Heading
        title={name}
        level="h2"
        badges={<CandidateStatus candidate={candidate} />}
        actions={status === 'pending' && <Verdicts review={review} />}
      >
        <span className="sh-mono">
          {diff.from ? `${shortDigest(diff.from)} → ${shortDigest(digest)}` : shortDigest(digest)}
        </span>{' '}
        · proposed by {authors.join(', ')} <Time at={at} />
      </Heading>
      {obstacles.map(({ code, message, remedy }) => (
        <Notice key={code} tone="warning" title={message}>
          {remedy}
        </Notice>
      ))}
      {approvals.map(({ by, reason }) => (
        <Notice key={by} tone="good" title={`Approved by ${by}`}>
          {reason}
        </Notice>
      ))}
      {rejection && (
        <Notice tone="warning" title={`Rejected by ${rejection.by}`}>
          {rejection.reason}
        </Notice>
      )}
      <div className="columns">
        <div className="stack">
          <Diff diff={diff} />
        </div>
        <div className="stack">
          <Checks review={review} />
          <ScoreCard score={score} />
          {evaluation && <a href={href('governance', 'evaluations', evaluation.id)}>Its latest evaluation</a>}
        </div>
      </div>
    </>
  );
}

export function ReviewView({ name, at }: { name: string; at?: number }): ReactNode {
  return (
    <>
      <Back to={href('governance', 'review')}>Review queue</Back>
      <Loaded query={useApi('review', { reference: name, at })}>{(review) => <ReviewContent review={review} />}</Loaded>
    </>
  );
}

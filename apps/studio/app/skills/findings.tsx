import { count, reveal } from '@skillhelm/ui-core/internal';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileReport } from '../../src/contract.ts';
import { call, useAction } from '../lib/api.ts';
import { useShortPaths } from '../lib/project.ts';
import { href } from '../lib/route.ts';
import { Badge } from '../parts/layout.tsx';
import { Failure, type Tone } from '../parts/states.tsx';

const severities = { error: 'bad', warning: 'warning', info: 'plain' } as const;
const outcomes: Record<FileReport['outcome'], [string, Tone]> = {
  skipped: ['Skipped', 'bad'],
  shadowed: ['Shadowed', 'warning'],
  pinned: ['Pinned', 'busy'],
  loaded: ['Loaded', 'good'],
  noted: ['Note', 'plain'],
};

/** `within` is the file that the reader already knows of. */
export function FindingItem({
  finding,
  within,
}: {
  finding: FileReport['findings'][number];
  within?: string;
}): ReactNode {
  const { severity, code, message, remedy, line, excerpt, fix, path } = finding;
  const shorten = useShortPaths();
  return (
    <li className={`finding sh-tone-${severities[severity]}`}>
      <p>
        <span className="sh-unseen">{severity}: </span>
        <strong>{shorten(message)}</strong> <span className="sh-muted">{shorten(remedy)}</span>
      </p>
      {excerpt && (
        <pre data-line={line}>
          {reveal(excerpt.before)}
          <mark>{reveal(excerpt.marked)}</mark>
          {reveal(excerpt.after)}
        </pre>
      )}
      {fix && (
        <p className="fix">
          <Wrench size={13} /> {fix.title}
          {fix.text.trim() && <code>{reveal(fix.text.trim())}</code>}
        </p>
      )}
      <p className="sh-mono sh-muted code">
        {code}
        {within && path && path !== within && ` in ${shorten(path)}`}
      </p>
    </li>
  );
}

export function ReportCard({ report }: { report: FileReport }): ReactNode {
  const { path, name, outcome, findings, omitted, fixable } = report;
  const [label, tone] = outcomes[outcome];
  const shortPath = useShortPaths()(path) || 'The catalog';
  const fix = useAction(() => call('fix', { path }));
  return (
    <article className="card" aria-label={shortPath}>
      <div className="card-head">
        <Badge tone={tone}>{label}</Badge>
        <span className="sh-mono grow">{name ? <a href={href('skills', name)}>{shortPath}</a> : shortPath}</span>
        {fixable > 0 && (
          <button
            type="button"
            className="sh-button"
            aria-disabled={fix.isPending}
            onClick={() => fix.isPending || fix.mutate()}
          >
            {fixable === 1 ? 'Apply the fix' : `Apply ${fixable} fixes`}
          </button>
        )}
      </div>
      {fix.error && <Failure error={fix.error} />}
      <ul className="rows">
        {findings.map((finding, place) => (
          <FindingItem key={place} finding={finding} within={path} />
        ))}
        {omitted > 0 && <li className="sh-hint">“skillhelm validate” lists {count(omitted, 'further finding')}.</li>}
      </ul>
    </article>
  );
}

import type { FileDiff, SkillDiff } from '@skillhelm/governance';
import { count, humanize, reveal } from '@skillhelm/ui-core/internal';
import { useState, type ReactNode } from 'react';
import { Badge } from '../parts/layout.tsx';
import { Pager, usePage } from '../parts/table.tsx';

interface Line {
  kind: 'added' | 'removed' | 'same' | 'gap';
  text: string;
  before?: number;
  after?: number;
}

const linesAtOnce = 200;
const tones = { added: 'good', removed: 'bad', changed: 'busy' } as const;

function* linesOf(hunks: NonNullable<FileDiff['hunks']>): Generator<Line> {
  for (const { oldStart, newStart, lines } of hunks) {
    let [before, after] = [oldStart, newStart];
    if (after > 1) yield { kind: 'gap', text: '⋯' };
    for (const line of lines) {
      // A reviewer must see what a model would read and a browser would hide.
      const text = reveal(line.replace(/\r$/, ''));
      if (line.startsWith('+')) yield { kind: 'added', text, after: after++ };
      else if (line.startsWith('-')) yield { kind: 'removed', text, before: before++ };
      else if (line.startsWith(' ')) yield { kind: 'same', text, before: before++, after: after++ };
      else yield { kind: 'gap', text };
    }
  }
}

function FileChanges({ file: { path, status, hunks } }: { file: FileDiff }): ReactNode {
  const [shown, setShown] = useState(linesAtOnce);
  const lines = [...linesOf(hunks ?? [])];
  const total = (wanted: Line['kind']): number => lines.filter(({ kind }) => kind === wanted).length;
  return (
    <article className="card" aria-label={`Changes to ${path}`}>
      <div className="card-head">
        <Badge tone={tones[status]}>{humanize(status)}</Badge>
        <span className="sh-mono grow">{reveal(path)}</span>
        <span className="sh-hint">{hunks ? `+${total('added')} −${total('removed')}` : 'Not text'}</span>
      </div>
      <div className="diff">
        {lines.slice(0, shown).map(({ kind, text, before, after }, place) => (
          <div key={place} className={kind} data-before={before} data-after={after}>
            <span>{text}</span>
          </div>
        ))}
      </div>
      {lines.length > shown && (
        <button type="button" className="sh-button sh-quiet more" onClick={() => setShown(shown + 5 * linesAtOnce)}>
          Show more: {count(lines.length - shown, 'line')} left
        </button>
      )}
    </article>
  );
}

export function Diff({ diff }: { diff: SkillDiff }): ReactNode {
  const paging = usePage(diff.files, 6);
  if (diff.files.length === 0) return <p className="sh-muted">No file differs.</p>;
  return (
    <>
      {paging.page.items.map((file) => (
        <FileChanges key={file.path} file={file} />
      ))}
      <Pager {...paging} />
    </>
  );
}

import { formatNumber } from '@skillhelm/ui-core/internal';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime, timeAgo } from '../lib/format.ts';
import type { Tone } from './states.tsx';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge sh-tone-${tone}`}>{children}</span>;
}

export function Time({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} title={formatTime(at)}>
      {timeAgo(at)}
    </time>
  );
}

export function Back({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <a className="back" href={to}>
      <ArrowLeft size={15} />
      {children}
    </a>
  );
}

interface HeadingProps {
  title: string;
  /** The first level also names the browser's tab. */
  level?: 'h1' | 'h2';
  badges?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Heading({ title, level: Level = 'h1', badges, actions, children }: HeadingProps): ReactNode {
  return (
    <div className="heading">
      {Level === 'h1' && <title>{`${title} · Skillhelm Studio`}</title>}
      <div className="heading-title">
        <Level>{title}</Level>
        {badges}
      </div>
      {actions && <div className="sh-actions">{actions}</div>}
      {children && <p>{children}</p>}
    </div>
  );
}

interface TabsProps {
  label: string;
  current: string;
  tabs: { id: string; label: string; count?: number }[];
  hrefOf: (id: string) => string;
}

/** Links, so that each tab has an address. */
export function Tabs({ label, current, tabs, hrefOf }: TabsProps): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ id, label: text, count = 0 }) => (
        <a key={id} href={hrefOf(id)} aria-current={id === current ? 'page' : undefined}>
          {text}
          {count > 0 && <span className="count">{formatNumber(count)}</span>}
        </a>
      ))}
    </nav>
  );
}

export function Stats({ stats }: { stats: { label: string; value: string | number; note?: string }[] }): ReactNode {
  return (
    <dl className="stats">
      {stats.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {typeof value === 'number' ? formatNumber(value) : value}
            {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Facts({ facts }: { facts: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(([term, value], place) => (
        <div key={place}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A share from 0 to 1. The figure stands beside it as text. */
export function Meter({ value }: { value: number | null }): ReactNode {
  return (
    <span className="meter" aria-hidden="true">
      <span style={{ width: `${(value ?? 0) * 100}%` }} />
    </span>
  );
}

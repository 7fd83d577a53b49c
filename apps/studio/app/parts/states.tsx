// What stands in for content that is empty, on its way or refused.
import { isRecord, toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'plain' | 'good' | 'warning' | 'bad' | 'busy';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  heading?: 'h1' | 'h2' | 'h3';
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, heading: Heading = 'h2', children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon size={22} />
      </span>
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

export function Skeleton(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
      <span />
    </div>
  );
}

const noticeIcons = { plain: Info, busy: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone: Tone;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Notice({ tone, title, children, action }: NoticeProps): ReactNode {
  const Icon = noticeIcons[tone];
  return (
    <div className={`notice sh-tone-${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon size={18} />
      <div>
        <strong>{title}</strong>
        {children && <div className="sh-muted">{children}</div>}
      </div>
      {action}
    </div>
  );
}

/** `error` is what was thrown, or an error as data. */
export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  const { message, remedy } = isRecord(error) && 'code' in error ? (error as unknown as ErrorInfo) : toErrorInfo(error);
  const action = retry && (
    <button type="button" className="sh-button" onClick={() => retry()}>
      Try again
    </button>
  );
  return (
    <Notice tone="bad" title={message} action={action}>
      {remedy}
    </Notice>
  );
}

export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.error) return <Failure error={query.error} retry={query.refetch} />;
  return query.data === undefined ? <Skeleton /> : children(query.data);
}

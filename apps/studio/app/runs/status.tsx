import type { RunState } from '@skillhelm/ui-core';
import { humanize } from '@skillhelm/ui-core/internal';
import type { ReactNode } from 'react';
import { Badge } from '../parts/layout.tsx';
import type { Tone } from '../parts/states.tsx';

const tones: Partial<Record<RunState['status'], Tone>> = {
  running: 'busy',
  interrupted: 'warning',
  waiting: 'warning',
  blocked: 'warning',
  completed: 'good',
  failed: 'bad',
};

export function StatusBadge({ status }: Pick<RunState, 'status'>): ReactNode {
  return <Badge tone={tones[status]}>{humanize(status)}</Badge>;
}

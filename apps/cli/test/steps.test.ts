import type { AgentEvent } from '@skillhelm/runtime';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Output } from '../src/output.ts';
import { showSteps } from '../src/runs/steps.ts';

function linesFor(events: object[], isLive = true) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines: string[] = [];
  const show = showSteps({ note: (line) => void lines.push(line) } as Output, isLive);
  for (const event of events) show({ callId: 'a', ...event } as AgentEvent);
  return lines.filter((line) => !line.startsWith('→'));
}

const printed = (text: string) => ({ type: 'tool.progress', text });
const finished = (result: object = { status: 'ok' }) => ({ type: 'tool.finished', result });

test('a terminal gets live output without colours, and of a flood its start and its end', () => {
  const flood = Array.from({ length: 500 }, (_, place) => printed(`line ${place}\n`));
  const lines = linesFor([
    printed('\u001b[32mCollec'),
    printed('ting\u001b[0m\r\n'),
    ...flood,
    printed('Done'),
    finished(),
  ]);
  expect([lines[0], ...lines.slice(19)]).toEqual([
    '  │ Collecting',
    '  │ line 18',
    '  │ … 481 lines',
    '  │ Done',
    '  ✓ 0 ms',
  ]);
});

test("a log gets a child's calls, what the model saw and a denial, but no program's output", () => {
  const image = { id: '1', name: 'page.png' };
  const events = [
    printed('noise\n'),
    finished({ status: 'ok', artifacts: [image], media: [image] }),
    finished({ status: 'failed', error: { code: 'PERMISSION_REFUSED', message: 'The person refused: Run it' } }),
    { type: 'child.started' },
    printed('read_file {}\n'),
  ];
  expect(linesFor(events, false)).toEqual([
    '  ✓ 0 ms, the model saw page.png',
    '  Denied. The person refused: Run it',
    '    → read_file {}',
  ]);
});

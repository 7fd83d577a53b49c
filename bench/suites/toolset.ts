// Call 1,000 of a toolset beside call 10, on a runtime with default settings. A figure is the median of 19 calls around
// that one. The two toolsets take turns, so that other load on the machine hits both alike.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineTool, type Json, type Toolset } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/node';
import { milliseconds, race, report } from '../figure.ts';

const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
process.env.XDG_STATE_HOME = scratch;
const work = defineTool({ name: 'work', description: 'Does one step.', execute: () => 'x'.repeat(500) });
const runtime = await createRuntime({ cwd: scratch, roots: [], model: null, tools: [work] });

async function lateCall(what: string, name: string, input: (n: number) => Json): Promise<void> {
  let count = 0;
  async function call(toolset: Toolset): Promise<void> {
    const { error } = await toolset.call(name, input(count++));
    if (error) throw new Error(error.message);
  }
  const [fresh, used] = [await runtime.openToolset(), await runtime.openToolset()];
  for (let made = 0; made < 990; made++) await call(used);
  const { early, late } = await race({ early: () => call(fresh), late: () => call(used) }, 19);
  report({
    work: `Call 1,000 of a toolset: ${what}`,
    ours: milliseconds(late),
    peer: `call 10 ${milliseconds(early)}`,
    result: `${(late / early).toFixed(2)}× the cost`,
    target: { text: 'at most 1.2×', met: late / early <= 1.2 },
  });
}

try {
  await lateCall("a host's tool", 'work', (n) => ({ n }));
  await lateCall('a command that writes a file', 'shell', (n) => ({ command: `echo ${n} > count.txt` }));
} finally {
  await runtime.close();
  rmSync(scratch, { recursive: true });
}

// What a web server would do: `desk.ts refund ORDER` submits a run, and `desk.ts approve RUN` answers it.
import { createRuntime } from 'skillhelm/node';
import { createTemporalRuns } from 'skillhelm/temporal';

const [action, subject] = process.argv.slice(2);
if (subject === undefined || (action !== 'refund' && action !== 'approve')) {
  console.error('Usage: desk.ts refund ORDER | desk.ts approve RUN');
  process.exit(2);
}

const runtime = await createRuntime({ model: null, roots: [] });
const runs = await createTemporalRuns({ runtime, address: process.env.TEMPORAL_ADDRESS ?? 'localhost:7233' });

const { runId } = await (action === 'refund'
  ? runs.run(`Refund order ${subject}`, { runId: `refund-${subject}` })
  : runs.resume(subject, { answer: true }));
const { status, question, output } = await runs.wait(runId, { onDelay: console.warn });
console.log(`${runId} is ${status}:`, question?.message ?? output);

await runs.close();
await runtime.close();

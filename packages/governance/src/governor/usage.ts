import type { Listener } from '@skillhelm/agent-loop';
import type { SkillIdentity } from '@skillhelm/core';
import type { RecordWrite, Run } from '@skillhelm/state-journal';
import { system, type Ledger } from './ledger.ts';
import { quarantineEvent } from './quarantine.ts';
import { getRecord, keyOf, putRecord, putStatus, readStatus, type AuditEvent, type VersionUsage } from './records.ts';
import { scriptOutcome, type Outcome } from './script-outcome.ts';

interface Use {
  skill: SkillIdentity;
  /** Of the last script that ran to an outcome. */
  script?: Outcome;
}

export const noUsage: VersionUsage = { runs: 0, succeeded: 0, failed: 0, failuresInARow: 0 };

/** At the end of each turn, records which versions it used and how they did. A step itself writes nothing. */
export function usageListener(ledger: Ledger, failureLimit: () => number, afterQuarantine: () => unknown): Listener {
  const turns = new WeakMap<Run, { calls: Map<string, Use>; uses: Map<string, Use> }>();

  async function record(run: Readonly<Run>, uses: Map<string, Use>, isCompleted: boolean): Promise<void> {
    let hasQuarantined = false;
    await ledger.transact(async ({ at }) => {
      const events: AuditEvent[] = [];
      const records: RecordWrite[] = [];
      hasQuarantined = false;
      const status = await readStatus(ledger.store);
      for (const [key, { skill, script }] of uses) {
        const { name, digest } = skill;
        const outcome = script ?? (isCompleted && run.turn.kind === 'message' ? 'succeeded' : undefined);
        const usage = { ...noUsage, ...(await getRecord(ledger.store, 'usage', key)) };
        usage.runs++;
        if (outcome) usage[outcome]++;
        if (script) usage.failuresInARow = script === 'failed' ? usage.failuresInARow + 1 : 0;
        records.push(putRecord('usage', usage, key));
        const details = { runId: run.id, outcome: outcome ?? null };
        events.push({ action: 'skill.used', actor: run.owner ?? system, skill: name, digest, details });

        const isOverLimit = script === 'failed' && failureLimit() > 0 && usage.failuresInARow >= failureLimit();
        if (!isOverLimit || status.quarantined.some((other) => other.name === name)) continue;
        const reason = `its scripts failed in ${usage.failuresInARow} runs in a row, last in ${run.id}.`;
        const quarantine = { name, digest, cause: 'failures', reason, by: system, at } as const;
        status.quarantined.push(quarantine);
        events.push(quarantineEvent(quarantine));
        hasQuarantined = true;
      }
      return { events, records: hasQuarantined ? [...records, putStatus(status)] : records };
    });
    if (hasQuarantined) await afterQuarantine();
  }

  return (event, run) => {
    if (event.type === 'tool.started' && event.skill) {
      const turn = turns.get(run) ?? { calls: new Map<string, Use>(), uses: new Map<string, Use>() };
      const key = keyOf(event.skill.name, event.skill.digest);
      const use = turn.uses.get(key) ?? { skill: event.skill };
      turns.set(run, turn);
      turn.uses.set(key, use);
      turn.calls.set(event.callId, use);
    } else if (event.type === 'tool.finished') {
      const use = turns.get(run)?.calls.get(event.callId);
      if (use) use.script = scriptOutcome(event.result) ?? use.script;
    } else if (event.type === 'run.completed' || event.type === 'run.failed' || event.type === 'run.cancelled') {
      const active = run.activeSkills.map((skill): [string, Use] => [keyOf(skill.name, skill.digest), { skill }]);
      const uses = new Map([...active, ...(turns.get(run)?.uses ?? [])]);
      turns.delete(run);
      if (uses.size > 0) return record(run, uses, event.type === 'run.completed');
    }
    return undefined;
  };
}

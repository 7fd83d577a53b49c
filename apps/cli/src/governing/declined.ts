import type { Listener } from '@skillhelm/agent-loop';
import type { Permission } from '@skillhelm/core';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import { oneLine } from '../terminal.ts';

const flagFor: Partial<Record<Permission['kind'], string>> = {
  packages: '--allow-packages',
  network: '--allow-net',
  git: '--allow-git',
};

/** An evaluation declines every question. `host` is the runtime, noting in `warnings` what its trials asked for. */
export function notingDeclined(runtime: NodeRuntime): { host: NodeRuntime; warnings: ReadonlySet<string> } {
  const warnings = new Set<string>();
  const listener: Listener = (event) => {
    if (event.type !== 'question.asked' || event.question.kind !== 'authorize') return;
    for (const { kind, summary } of event.question.permissions) {
      const remedy = flagFor[kind] ? ` To allow it, pass ${flagFor[kind]}.` : '';
      warnings.add(`A request was declined, which may have changed these results: ${oneLine(summary)}.${remedy}`);
    }
  };
  const baseOptions: NodeRuntime['baseOptions'] = (skills) => ({
    ...runtime.baseOptions(skills),
    listeners: [listener],
  });
  return { host: { ...runtime, baseOptions }, warnings };
}

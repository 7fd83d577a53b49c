import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fileFailed, parseJson, type Json } from '@skillhelm/core';
import {
  verifyAuditEntries,
  type AuditEntry,
  type AuditFilter,
  type AuditHead,
  type Governance,
} from '@skillhelm/governance';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { linesOf } from '../lines.ts';
import { openGovernance } from '../governing/common.ts';
import { table } from '../terminal.ts';
import { localTime, shortDigest } from '../wording.ts';

interface Flags extends AuditFilter {
  verify?: boolean;
  head?: AuditHead;
  from?: string;
  export?: string;
}

function time(value: string): number {
  // Without a time of day, JavaScript would take midnight in UTC, and the table shows local times.
  const ms = /^\d{4}-\d\d-\d\d/.test(value) ? Date.parse(value.length === 10 ? `${value}T00:00` : value) : Number.NaN;
  if (Number.isNaN(ms)) throw new InvalidArgumentError('Give a date such as 2026-03-01 or 2026-03-01T14:30.');
  return ms;
}

function head(value: string): AuditHead {
  const [, count, hash] = /^([1-9]\d*):(sha256:[\da-f]{64})$/.exec(value.trim()) ?? [];
  if (hash === undefined) throw new InvalidArgumentError('Give COUNT:sha256:…, as "audit --verify" prints it.');
  return { count: Number(count), hash };
}

/** A line that is not JSON comes as `null`, which verification reports in its place. */
async function* readExport(path: string): AsyncGenerator<Json> {
  await using file = await open(path).catch((error: unknown) =>
    Promise.reject(fileFailed(path, 'cannot be read', error)),
  );
  for await (const line of linesOf(file.createReadStream({ autoClose: false }))) {
    if (line.trim() === '') continue;
    yield parseJson(line.trim()) ?? null;
  }
}

async function verify(cli: Cli, flags: Flags): Promise<void> {
  const result = await (flags.from === undefined
    ? (await openGovernance(cli)).verifyAudit({ head: flags.head })
    : verifyAuditEntries(readExport(flags.from), flags.head && [flags.head]));
  if (!result.ok) cli.exitCode = exitCodes.failed;
  const kept = result.count > 0 ? `\nIts head, to keep elsewhere for --head: ${result.count}:${result.head.hash}` : '';
  cli.output.result(
    result,
    () => result.problem?.message ?? `The audit log is whole. Entries: ${result.count}.${kept}`,
  );
}

async function exportTo(cli: Cli, governance: Governance, path: string, filter: AuditFilter): Promise<void> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const entry of governance.streamAudit(filter)) {
      count++;
      yield `${JSON.stringify(entry)}\n`;
    }
  }
  await pipeline(lines, createWriteStream(path)).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? fileFailed(path, 'cannot be written', error) : error;
  });
  cli.output.result({ path, count }, () => `Wrote ${path}. Entries: ${count}.`);
}

function row({ seq, at, action, actor, skill, digest, reason, details }: AuditEntry): string[] {
  const subject = digest ? `${skill}@${shortDigest(digest)}` : (skill ?? '');
  return [String(seq), localTime(at), action, actor, subject, reason ?? (details ? JSON.stringify(details) : '')];
}

export function define(command: Command, cli: Cli): void {
  const filters = ['skill', 'actor', 'action', 'since', 'until', 'limit', 'export'];
  command
    .addOption(new Option('--verify', 'check the whole chain').conflicts(filters))
    .addOption(
      new Option('--head <count:hash>', 'verify against a head that was kept').argParser(head).conflicts(filters),
    )
    .addOption(new Option('--from <file>', 'verify this export, and not the journal').conflicts(filters))
    .option('--skill <skill>', 'only entries about this skill')
    .option('--actor <name>', 'only what this person did')
    .option('--action <action>', 'only this action, or this group of them: candidate, skill, version, settings')
    .option('--since <date>', 'only entries from then on', time)
    .option('--until <date>', 'only entries before then', time)
    .option('--limit <count>', 'only the newest so many', positiveInteger)
    .option('--export <file>', 'write the entries as JSON Lines')
    .addHelpText(
      'after',
      examples(
        'audit --skill pdf --since 2026-03-01',
        'audit --verify',
        'audit --export audit.jsonl',
        'audit --verify --from audit.jsonl',
      ),
    )
    .action(async (flags: Flags) => {
      if (flags.verify || flags.head || flags.from !== undefined) return verify(cli, flags);
      const governance = await openGovernance(cli);
      if (flags.export !== undefined) return exportTo(cli, governance, flags.export, flags);
      const entries = await governance.audit(flags);
      cli.output.result({ entries }, () => table(entries.map(row)) || 'There are no such entries.');
    });
}

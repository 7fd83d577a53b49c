import {
  compareText,
  toErrorInfo,
  type Diagnostic,
  type OpenedSkill,
  type SkillEntry,
  type SkillSource,
} from '@skillhelm/core';
import { sameEntry, sameItems } from './entries.ts';
import { invalidSkill, skillGone, withoutHostPaths } from './errors.ts';
import { withPolicyFile } from './policy-file.ts';

export interface RegistryOptions {
  /** Fails the first scan, and any refresh, where a skill does not load. A failed refresh keeps the earlier skills. */
  strict?: boolean;
  /** Called once for each skill, folder or source that fails to load, and when an embedder fails. */
  onError?: (diagnostic: Diagnostic) => void;
}

/** The skills of all sources, one to a name. Every view of a catalog shares it. */
export interface Registry {
  list(): readonly SkillEntry[];
  diagnostics(): readonly Diagnostic[];
  find(name: string): SkillEntry | undefined;
  sourceOf(entry: SkillEntry): SkillSource | undefined;
  open(entry: SkillEntry): Promise<OpenedSkill>;
  add(sources: readonly SkillSource[], first?: boolean): Promise<() => Promise<void>>;
  refresh(): Promise<void>;
  /** Keeps the sources watched, and calls `listener` after each scan, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}

type Scan = Awaited<ReturnType<SkillSource['scan']>>;

interface Member {
  source: SkillSource;
  scan: Scan;
  failure?: Diagnostic;
  unwatch?: () => void;
}

// Saving a file or unpacking a skill is a burst of events.
const settleMilliseconds = 50;

function shadowed(loser: SkillEntry, winner: SkillEntry): Diagnostic {
  // A stored version is no second skill, and the folder may be the only original.
  if (winner.path.startsWith('version:')) {
    return {
      code: 'SKILL_PINNED',
      severity: 'info',
      message: `The skill ${JSON.stringify(loser.name)} is pinned to a stored version, so ${loser.path} is not read.`,
      remedy: `To use the folder again: skillhelm rollback ${loser.name} --unpin`,
      path: loser.path,
    };
  }
  return {
    code: 'SKILL_SHADOWED',
    severity: 'warning',
    message: `The skill ${JSON.stringify(loser.name)} at ${loser.path} is hidden by one of the same name at ${winner.path}.`,
    remedy: 'Rename or remove one of them.',
    path: loser.path,
  };
}

/** A page's skill never hides another, wherever its source stands. */
function inPrecedence(members: readonly Member[]): { source: SkillSource; skills: SkillEntry[] }[] {
  return [false, true].flatMap((ofPage) =>
    members.map(({ source, scan }) => ({
      source,
      skills: scan.skills.filter(({ origin }) => (origin.kind === 'page') === ofPage),
    })),
  );
}

function sourceFailed(error: unknown): Diagnostic {
  const { message, remedy = 'Check the source, then refresh.' } = toErrorInfo(error);
  return { code: 'SOURCE_FAILED', severity: 'error', message: `A source could not be scanned: ${message}`, remedy };
}

export function createRegistry({ strict, onError }: RegistryOptions): Registry {
  let members: Member[] = [];
  let skills: readonly SkillEntry[] = [];
  let byName = new Map<string, { entry: SkillEntry; source: SkillSource }>();
  let diagnostics: readonly Diagnostic[] = [];
  let reported = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();
  let waitingRefresh: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listeners = new Set<{ listener: () => void }>();

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function reportErrors(found: readonly Diagnostic[]): void {
    const errors = found.filter(({ severity }) => severity === 'error');
    const earlier = reported;
    reported = new Set(errors.map((error) => JSON.stringify(error)));
    for (const error of errors) if (!earlier.has(JSON.stringify(error))) onError?.(error);
    if (strict && errors.length > 0) throw invalidSkill(errors[0]?.path ?? 'A source', errors);
  }

  function merge(next: Member[]): void {
    const found = next.flatMap(({ scan, failure }) => (failure ? [...scan.diagnostics, failure] : scan.diagnostics));
    reportErrors(found);

    const winners: typeof byName = new Map();
    const merged: SkillEntry[] = [];
    function admit(scanned: SkillEntry, source: SkillSource): void {
      const winner = winners.get(scanned.name)?.entry;
      if (winner) {
        if (winner.path !== scanned.path || winner.revision !== scanned.revision) found.push(shadowed(scanned, winner));
        return;
      }
      const previous = byName.get(scanned.name);
      const entry = previous?.source === source && sameEntry(previous.entry, scanned) ? previous.entry : scanned;
      winners.set(entry.name, { entry, source });
      merged.push(entry);
    }
    for (const group of inPrecedence(next)) for (const scanned of group.skills) admit(scanned, group.source);
    merged.sort((a, b) => compareText(a.name, b.name));

    members = next;
    byName = winners;
    diagnostics = found;
    if (!sameItems(skills, merged)) skills = merged;
    watchSources();
    for (const { listener } of listeners) listener();
  }

  async function rescan(member: Member): Promise<void> {
    try {
      member.scan = await member.source.scan();
      member.failure = undefined;
    } catch (error) {
      // Its last skills stay, so that a short outage does not change the prompt.
      member.failure = sourceFailed(error);
    }
  }

  /** Callers that arrive before a scan has started share it. */
  function refresh(): Promise<void> {
    waitingRefresh ??= inTurn(async () => {
      waitingRefresh = undefined;
      await Promise.all(members.map(rescan));
      merge(members);
    });
    return waitingRefresh;
  }

  function refreshSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      // Only `strict` fails a refresh, and `onError` has heard the cause.
      refresh().catch(() => {});
    }, settleMilliseconds);
  }

  function watchSources(): void {
    for (const member of members) {
      if (listeners.size > 0) member.unwatch ??= member.source.watch?.(refreshSoon);
      else unwatch(member);
    }
  }

  function unwatch(member: Member): void {
    member.unwatch?.();
    member.unwatch = undefined;
  }

  return {
    list: () => skills,
    diagnostics: () => diagnostics,
    find: (name) => (byName.get(name) ?? byName.get(name.normalize('NFC')) ?? byName.get(name.normalize('NFD')))?.entry,
    sourceOf: ({ name }) => byName.get(name)?.source,
    async open(entry) {
      const source = byName.get(entry.name)?.source;
      if (!source) throw skillGone(entry.name);
      return withoutHostPaths(`The skill ${entry.name}`, async () => withPolicyFile(await source.open(entry)));
    },
    async add(sources, first) {
      const added = await Promise.all(
        sources.map(async (source): Promise<Member> => ({ source, scan: await source.scan() })),
      );
      await inTurn(async () => merge(first ? [...added, ...members] : [...members, ...added]));
      return () =>
        inTurn(async () => {
          added.forEach(unwatch);
          merge(members.filter((member) => !added.includes(member)));
        });
    },
    refresh,
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      watchSources();
      // Something may have changed between the last scan and the start of the watch.
      refreshSoon();
      return () => {
        listeners.delete(subscription);
        watchSources();
        if (listeners.size > 0) return;
        clearTimeout(timer);
        timer = undefined;
      };
    },
  };
}

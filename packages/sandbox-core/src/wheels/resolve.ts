// Chooses a wheel for each package. pip itself needs sockets, and would have to be downloaded and compiled first.
import { explain, rcompare, valid, validRange } from '@renovatebot/pep440';
import { SkillhelmError } from '@skillhelm/core';
import { distInfo, installedFiles, metadataValues } from './archive.ts';
import { parseFilename, pythonVersion, type WheelName } from './platform.ts';
import { meets, parseRequirement, type PythonRequirement } from './requirement.ts';
import { sourceNames, type ListedWheel, type WheelSources } from './source.ts';

/** A package that is there already. */
export interface InstalledPackage extends Pick<WheelName, 'name' | 'version'>, Pick<ListedWheel, 'depends'> {
  metadata(): Promise<string>;
}

export interface ResolvedWheel extends WheelName, ListedWheel {
  bytes: Uint8Array;
}

export interface ResolveOptions {
  sources: WheelSources;
  /** Wheels that were named by their path. */
  files?: readonly { filename: string; bytes: Uint8Array }[];
  installed?: readonly InstalledPackage[];
  /** Takes the best version of the packages that were named, though the installed one would do. */
  upgrade?: boolean;
  dependencies?: boolean;
  prereleases?: boolean;
}

interface Candidate extends InstalledPackage, Omit<ListedWheel, 'filename'> {
  /** Absent for one that is installed. */
  wheel?(this: void): Promise<ResolvedWheel>;
}

/** `by` is absent for what the caller named. */
type Constraint = PythonRequirement & { by?: Candidate };

const mostRejected = 30;

function toCandidate(listed: ListedWheel, name: WheelName, read: () => Promise<Uint8Array>): Candidate {
  let reading: Promise<Uint8Array> | undefined;
  let metadata: string | undefined;
  const { filename, sha256, depends } = listed;
  const wheel = async (): Promise<ResolvedWheel> => ({
    ...name,
    filename,
    sha256,
    depends,
    bytes: await (reading ??= read()),
  });
  return {
    ...listed,
    ...name,
    wheel,
    metadata: async () => (metadata ??= distInfo(installedFiles(filename, (await wheel()).bytes), 'METADATA')),
  };
}

function unavailable(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('PACKAGE_UNAVAILABLE', message, { remedy });
}

const describe = ({ text, by }: Constraint): string => (by ? `${text} (for ${by.name} ${by.version})` : text);
const fitsPython = (specifier = ''): boolean => !validRange(specifier) || meets(pythonVersion, specifier);
const isPrerelease = (version: string): boolean => explain(version)?.is_prerelease === true;

function fits(candidate: Candidate, constraints: readonly Constraint[]): boolean {
  const { version, yanked, sha256 = '', wheel } = candidate;
  if (yanked && !constraints.some(({ specifier }) => /^===?[^*,]+$/.test(specifier))) return false;
  const hasHash = ({ hashes }: Constraint): boolean => hashes.length === 0 || !wheel || hashes.includes(sha256);
  return constraints.every((constraint) => meets(version, constraint.specifier) && hasHash(constraint));
}

async function constraintsOf(by: Candidate, extra: string): Promise<Constraint[]> {
  const lines = metadataValues(await by.metadata(), 'Requires-Dist');
  const stated = extra ? lines.filter((line) => /;.*\bextra\b/.test(line)) : (by.depends ?? lines);
  return stated.flatMap((line) => parseRequirement(line, extra) ?? []).map((constraint) => ({ ...constraint, by }));
}

/**
 * Gives the wheels to add, a package's dependencies before it, and the installed packages that it relies on.
 * It starts over when it meets a requirement that an earlier choice fails. If nothing meets all the requirements on
 * a package, it rejects the version that stated the last of them.
 */
export async function resolveWheels(
  requirements: readonly string[],
  { sources, files = [], installed = [], upgrade, dependencies = true, prereleases }: ResolveOptions,
): Promise<{ wheels: ResolvedWheel[]; kept: InstalledPackage[] }> {
  const given = files.map(({ filename, bytes }) => {
    const name = parseFilename(filename);
    if (name) return toCandidate({ filename }, name, async () => bytes);
    throw unavailable(`${filename} is not for this platform.`, 'Use a wheel that is pure Python or for WebAssembly.');
  });
  const lines = [...given.map(({ name }) => name), ...requirements];
  const named: Constraint[] = lines.flatMap((line) => parseRequirement(line) ?? []);
  const listings = new Map<string, Candidate[] | undefined>();
  const rejected = new Set<Candidate>();
  let learned: Constraint[] = [];

  async function listing(from: (typeof sourceNames)[number], name: string): Promise<Candidate[]> {
    const key = `${from} ${name}`;
    if (!listings.has(key)) {
      const candidates = (await sources[from]?.(name))?.flatMap((listed) => {
        const parsed = parseFilename(listed.filename);
        const isUsable = parsed && valid(parsed.version) && fitsPython(listed.requiresPython);
        return isUsable ? toCandidate(listed, { ...parsed, name }, () => listed.read()) : [];
      });
      listings.set(
        key,
        candidates?.sort((a, b) => rcompare(a.version, b.version)),
      );
    }
    return listings.get(key) ?? [];
  }

  async function choose(name: string, constraints: readonly Constraint[]): Promise<Candidate | undefined> {
    const isOpen = (candidate: Candidate): boolean =>
      candidate.name === name && !rejected.has(candidate) && fits(candidate, constraints);
    if (given.some((candidate) => candidate.name === name)) return given.find(isOpen);
    const present = installed.find(isOpen);
    if (present && !(upgrade && named.some((constraint) => constraint.name === name))) return present;
    const takesAny = prereleases || constraints.some(({ specifier }) => /\d\.?(a|b|rc|dev)\d/.test(specifier));
    for (const from of sourceNames) {
      const open = (await listing(from, name)).filter(isOpen);
      const best = open.find(({ version }) => takesAny || !isPrerelease(version)) ?? open[0];
      if (best) return present && rcompare(present.version, best.version) <= 0 ? present : best;
    }
    return present;
  }

  function noWheel(constraint: Constraint, earlier?: SkillhelmError): SkillhelmError {
    if (!listings.get(`registry ${constraint.name}`)) {
      return unavailable(
        `${describe(constraint)} is not among the packages here, and no registry is in use.`,
        'Do without it.',
      );
    }
    const builds = listings.get(`pyodide ${constraint.name}`)
      ? ''
      : ' Pyodide has builds of its own (pandas, lxml, Pillow, matplotlib and more), but the host has not set their address.';
    return unavailable(
      `${earlier ? `${earlier.message} ` : ''}${describe(constraint)} has no wheel that is pure Python or built for WebAssembly, or no package has that name.${builds}`,
      'Use another package, or a sandbox that has the real Python.',
    );
  }

  /** Gives the choices, or the requirements on one package that nothing meets, or nothing if it must start over. */
  async function attempt(): Promise<Map<string, Candidate> | Constraint[] | undefined> {
    const chosen = new Map<string, Candidate>();
    const expanded = new Set<string>();
    const queue = [...named];
    for (const constraint of queue) {
      const constraints = [...new Set([...queue, ...learned])].filter(({ name }) => name === constraint.name);
      const candidate = chosen.get(constraint.name) ?? (await choose(constraint.name, constraints));
      if (!candidate) return constraints;
      if (!fits(candidate, constraints)) return void learned.push(...constraints);
      chosen.set(constraint.name, candidate);
      if (!fitsPython(metadataValues(await candidate.metadata(), 'Requires-Python')[0])) {
        return void rejected.add(candidate);
      }
      for (const extra of dependencies ? ['', ...constraint.extras] : []) {
        if (!expanded.has(`${constraint.name} ${extra}`)) queue.push(...(await constraintsOf(candidate, extra)));
        expanded.add(`${constraint.name} ${extra}`);
      }
    }
    return chosen;
  }

  let firstFailure: SkillhelmError | undefined;
  for (;;) {
    const result = await attempt();
    if (result instanceof Map) {
      const choices = [...result.values()].reverse();
      const wheels = await Promise.all(choices.flatMap((choice) => choice.wheel?.() ?? []));
      return { wheels, kept: choices.filter((choice) => !choice.wheel) };
    }
    if (!result) continue;
    const { name } = result[0]!;
    const offered = [...given, ...sourceNames.flatMap((from) => listings.get(`${from} ${name}`) ?? [])];
    const versions = [...new Set(offered.filter((one) => one.name === name).map(({ version }) => version))];
    // Going back to a release from before this dependency would install something years old.
    if (versions.length === 0) throw noWheel(result[0]!, firstFailure);
    firstFailure ??= unavailable(
      `No wheel for this Python meets ${[...new Set(result.map(describe))].join(' and ')}. There are: ${versions.slice(0, 10).join(', ')}.`,
      'Allow other versions.',
    );
    const blamed = result.findLast(({ by }) => by)?.by;
    if (!blamed || rejected.size >= mostRejected) throw firstFailure;
    rejected.add(blamed);
    learned = learned.filter(({ by }) => by !== blamed);
  }
}

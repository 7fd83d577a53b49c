// What the fleets of the tests and of the benchmarks have in common.

/** What a fleet's client hands to a worker process. */
export interface FleetPlace {
  journal: string;
  namespace: string;
  /** Of Temporal. */
  address: string;
  home: string;
  /** The path of the bundled workflow. */
  bundle: string;
}

/** For `createRuntime`, in the client or a worker: no skills, and nothing in common with the others but the journal. */
export function memberOptions({ journal, namespace, home }: Pick<FleetPlace, 'journal' | 'namespace' | 'home'>): {
  journal: string;
  namespace: string;
  home: string;
  cwd: string;
  roots: [];
  sandbox: 'inline';
} {
  return { journal, namespace, home, cwd: home, roots: [], sandbox: 'inline' };
}

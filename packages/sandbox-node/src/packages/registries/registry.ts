import type { RemoteFile } from '../file-cache.ts';
import type { Upstream } from '../upstream.ts';

/** What a guest's headers say of the form in which it wants a page. None of it is passed on. */
export interface Client {
  accept: string;
  userAgent: string;
  /** The gateway's address, as this guest knows it. */
  origin: string;
}

/** One package as its registry has it, with every address replaced. */
export interface Listing {
  page: { type: string; body: string };
  /** By name, the only files that a guest can have. */
  files: Map<string, RemoteFile>;
}

export interface Registry {
  upstream: Upstream;
  /** Gives nothing for a package that does not exist. */
  list(name: string, client: Client): Promise<Listing | undefined>;
}

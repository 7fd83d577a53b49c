import type { Folder, Workspace } from '@skillhelm/core';
import type { Language, Program, Sandbox } from '../port.ts';

export interface SandboxSubject {
  /** The suite closes its sessions but not the sandbox, so that one can serve all cases. */
  sandbox: Sandbox;
  /** A new folder that holds these files, for a skill or a workspace. By default it is in memory. */
  folder?(files: Record<string, string>): Folder | Promise<Folder>;
  /** Gives a folder a guard that also hides and protects these relative paths. By default names alone guard it. */
  guarded?(this: void, folder: Folder, paths: { hide: string[]; protect: string[] }): Workspace | Promise<Workspace>;
  /** A variable in the host's own environment. Needed by the cases about the environment. */
  hostVariable?: { name: string; value: string };
  /**
   * An HTTP server of the test's own that answers "reached". Needed by the cases about the network.
   * `host` is 127.0.0.1 by default, and the session then gets the port in `hostPorts`.
   */
  server?: { host?: string; port: number; connections(): number | Promise<number> };
  /** The npm registry behind the sandbox's package gateway. It asks for `token`, and has a package of that `name`. */
  registry?: { token: string; name: string; requests(this: void): readonly { method: string }[] };
}

/** What a sandbox can do. A case that needs something else is not registered. By default it can do all. */
export interface SandboxFeatures {
  /** The same as `sandbox.runs`, which the suite cannot see until a case runs. */
  runs: readonly Program['kind'][];
  /** Of command-line scripts. */
  languages: readonly Language[];
  /** A program writes to the files themselves, and not to copies that are saved when it ends. */
  inPlace: boolean;
  /** A command that is started with `&` goes on. */
  background: boolean;
  /** Each session has a loopback of its own. Its cases start a server with `python3`. */
  loopback: boolean;
  /** npm in the guest is pointed at a package gateway. */
  packages: boolean;
}

export const allFeatures: SandboxFeatures = {
  runs: ['typed', 'script', 'shell'],
  languages: ['python', 'shell', 'javascript', 'typescript'],
  inPlace: true,
  background: true,
  loopback: true,
  packages: true,
};

export function need<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`This case needs the subject's ${name}. Give it, or exclude the case.`);
  return value;
}

// Guests run on Node, whose permission model and loader hooks they rely on. Under Bun or Deno that is another program.
import { execFileSync } from 'node:child_process';
import { SkillhelmError } from '@skillhelm/core';
import { findPrograms, interpreterAt, type Interpreter } from './interpreters.ts';

export interface NodeProgram {
  path: string;
  version: string;
  /** The version of its interface for addons. */
  modules: string;
  flags: ReadonlySet<string>;
}

/** Bun or Deno, if this process is one of them. Both set `process.versions.node` too. */
export const otherRuntime: string | undefined = process.versions.bun ? 'Bun' : process.versions.deno && 'Deno';

const question =
  'JSON.stringify({ path: process.execPath, versions: process.versions, flags: [...process.allowedNodeEnvironmentFlags] })';
let found: NodeProgram | undefined;

/** A program named `node` may be too old, a version manager's shim, or Bun or Deno standing in for it. */
function ask(program: string): NodeProgram | undefined {
  try {
    const env = { ...process.env, NODE_OPTIONS: '', PWD: '/' };
    const answer = execFileSync(program, ['-p', question], { cwd: '/', env, stdio: 'pipe', timeout: 30_000 });
    const { path, versions, flags } = JSON.parse(answer.toString()) as {
      path: string;
      versions: NodeJS.ProcessVersions;
      flags: string[];
    };
    const [major = 0, minor = 0] = versions.node.split('.').map(Number);
    if (versions.bun || versions.deno || major < 22 || (major === 22 && minor < 18)) return undefined;
    return { path, version: versions.node, modules: versions.modules, flags: new Set(flags) };
  } catch {
    return undefined;
  }
}

function search(): NodeProgram {
  const named = process.env.SKILLHELM_NODE;
  for (const program of named ? [named] : findPrograms('node')) {
    const node = ask(program);
    if (node) return node;
  }
  // Deno prints only the message of an uncaught error.
  const lack = named ? `SKILLHELM_NODE (${named}) is none` : 'neither PATH nor SKILLHELM_NODE gives one';
  throw new SkillhelmError('NODE_MISSING', `Under ${otherRuntime}, scripts need Node 22.18 or later, and ${lack}.`, {
    remedy: 'Install Node, or set SKILLHELM_NODE to its path.',
  });
}

export function nodeProgram(): NodeProgram {
  if (otherRuntime) return (found ??= search());
  const { execPath: path, versions, allowedNodeEnvironmentFlags: flags } = process;
  return { path, version: versions.node, modules: versions.modules, flags };
}

/** The host's Node interpreter, with the paths that it needs to read. */
export const hostNode = (): Interpreter => interpreterAt(nodeProgram().path);

/** Node 22 and 24 run enums and the like only behind a flag, which later versions dropped. */
export function nodeFlags(typescript: boolean): string[] {
  const transform = '--experimental-transform-types';
  return [
    '--disable-warning=ExperimentalWarning',
    '--disable-warning=MODULE_TYPELESS_PACKAGE_JSON',
    ...(typescript && nodeProgram().flags.has(transform) ? [transform] : []),
  ];
}

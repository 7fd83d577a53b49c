// Docker or Podman, through its command line alone, so that an engine in a virtual machine serves as well as a local one.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { parseJson, SkillhelmError } from '@skillhelm/core';
import { findPrograms } from '../interpreters.ts';

export const engineNames = ['podman', 'docker'] as const;
export type EngineName = (typeof engineNames)[number];

export interface Engine {
  name: EngineName;
  program: string;
  /** Also where `docker` is Podman under that name. */
  isPodman: boolean;
  isRootless: boolean;
  processors: number;
  /** The limits that its kernel lets it set. */
  controllers: readonly string[];
  /** For whatever starts a process: `run` and `build`. */
  startFlags: readonly string[];
  /** Gives the output. The error's message is the engine's own. */
  run(...args: string[]): Promise<string>;
}

/** The parts of `info` that we read. Podman has `host`, and Docker the others. */
interface Info {
  host?: { cpus: number; cgroupControllers?: string[]; serviceIsRemote?: boolean; security?: { rootless?: boolean } };
  NCPU?: number;
  OSType?: string;
  MemoryLimit?: boolean;
  PidsLimit?: boolean;
  CpuCfsQuota?: boolean;
  ServerErrors?: string[];
}

export function unavailable(reason: string, remedy: string): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', `The container sandbox cannot start: ${reason}`, { remedy });
}

async function runEngine(program: string, args: string[], timeout?: number): Promise<string> {
  const running = promisify(execFile)(program, args, { timeout, windowsHide: true, maxBuffer: 2 ** 26 });
  running.child.stdin?.end();
  const { stdout } = await running.catch((cause: Error & { stderr?: string; killed?: boolean }) => {
    const said = cause.stderr?.trim().split('\n').at(-1);
    throw new Error(said || (cause.killed ? 'it did not answer in time' : cause.message), { cause });
  });
  return stdout;
}

/** Podman asks for more open files and processes than a restricted machine lets it have, and then starts nothing. */
function withinOwnLimits(): string[] {
  const limits = readFileSync('/proc/self/limits', 'utf8');
  const most = [
    ['nofile', 'open files', 2 ** 20],
    ['nproc', 'processes', Number(readFileSync('/proc/sys/kernel/pid_max', 'utf8'))],
  ] as const;
  return most.map(([name, label, usual]) => {
    const value = Math.min(usual, Number(new RegExp(`^Max ${label} +\\S+ +(\\d+)`, 'm').exec(limits)?.[1] ?? usual));
    return `--ulimit=${name}=${value}:${value}`;
  });
}

async function openEngine(name: EngineName, program: string): Promise<Engine> {
  const info = (parseJson(await runEngine(program, ['info', '--format', '{{json .}}'], 30_000)) ?? {}) as Info;
  const { host } = info;
  const processors = host?.cpus ?? info.NCPU;
  if (!processors) throw new Error(info.ServerErrors?.[0] ?? 'it did not say what it is');
  if (info.OSType === 'windows') throw new Error('it is set to run Windows containers, not Linux ones');
  const ofDocker = [info.MemoryLimit && 'memory', info.PidsLimit && 'pids', info.CpuCfsQuota && 'cpu'];
  return {
    name,
    program,
    isPodman: host !== undefined,
    isRootless: host?.security?.rootless === true,
    processors,
    controllers: host ? (host.cgroupControllers ?? []) : ofDocker.flatMap((controller) => controller || []),
    startFlags: host && !host.serviceIsRemote && process.platform === 'linux' ? withinOwnLimits() : [],
    run: (...args) => runEngine(program, args),
  };
}

/** Finds the container engine: the one named here or in `SKILLHELM_CONTAINER_ENGINE`, or else the first that answers. */
export async function findEngine(given = process.env.SKILLHELM_CONTAINER_ENGINE || undefined): Promise<Engine> {
  const names = engineNames.filter((name) => given === undefined || name === given);
  if (names.length === 0) {
    throw new SkillhelmError('INVALID_OPTION', `There is no container engine named ${JSON.stringify(given)}.`, {
      remedy: `Use one of: ${engineNames.join(', ')}.`,
    });
  }
  const silent: string[] = [];
  for (const name of names) {
    const [program] = findPrograms(name);
    try {
      if (program) return await openEngine(name, program);
    } catch (error) {
      silent.push(`${name} does not answer (${(error as Error).message})`);
    }
  }
  if (silent.length > 0)
    throw unavailable(`${silent.join(', and ')}.`, 'Start it, and then run: skillhelm image build');
  throw unavailable(
    given ? `${given} is not installed.` : 'neither Podman nor Docker is installed.',
    'Install Podman or Docker, and then run: skillhelm image build',
  );
}

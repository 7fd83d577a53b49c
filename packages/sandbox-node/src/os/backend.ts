import { join } from 'node:path';
import type { PortableSetting } from '../guest/portable.ts';
import { findPrograms } from '../interpreters.ts';
import type { Gateway } from '../packages/gateway.ts';
import { findToolchain, type Toolchain } from '../packages/toolchain.ts';
import { createEngines } from '../portable/engines.ts';
import type { Backend, SandboxServices } from '../session/backend.ts';
import type { Boundary } from './boundary.ts';
import { openOsSession } from './session.ts';

/** What every guest of one sandbox starts from. */
export interface Machine extends SandboxServices {
  boundary: Boundary;
  toolchain(this: void): Promise<Toolchain>;
  gateway(this: void): Promise<Gateway>;
  /** The portable engine for each language that the machine lacks, or why that cannot run either. */
  engines(
    this: void,
  ): Promise<{ paths: string[]; settings: Partial<Record<'python' | 'shell', PortableSetting | Error>> }>;
}

/** The `os` tier: one guest for each session, with the machine's own programs in it. */
export function osBackend(boundary: Boundary, services: SandboxServices): Backend {
  const portable = createEngines(services.scratch, { cacheFolder: services.cacheFolder, mounts: boundary.mounts });
  let toolchain: Promise<Toolchain> | undefined;
  let gateway: Promise<Gateway> | undefined;

  const machine: Machine = {
    ...services,
    boundary,
    toolchain: () => (toolchain ??= findToolchain()),
    gateway: () =>
      (gateway ??= import('../packages/gateway.ts').then(({ createGateway }) =>
        createGateway({ cacheFolder: join(services.cacheFolder, 'packages') }),
      )),
    async engines() {
      const has = { python: (await machine.toolchain()).hasPython, shell: hasBash };
      const found: Awaited<ReturnType<Machine['engines']>> = { paths: [], settings: {} };
      for (const language of (['python', 'shell'] as const).filter((name) => !has[name])) {
        const engine = await portable.prepare(language, !has.python).catch((error: Error) => error);
        found.settings[language] = engine instanceof Error ? engine : engine.setting;
        if (!(engine instanceof Error)) found.paths.push(...engine.paths);
      }
      return found;
    },
  };
  const hasBash = findPrograms('bash', '/usr/local/bin:/usr/bin:/bin').length > 0 || findPrograms('bash').length > 0;

  return {
    isolation: { tier: 'os', files: 'enforced', network: 'enforced' },
    runs: ['script', 'typed', 'shell'],
    describe: async () =>
      `${(await machine.toolchain()).describe()} A command started with & goes on until the turn ends.`,
    open: (place) => openOsSession(machine, place),
    async close() {
      portable.close();
      await (await gateway)?.close();
      await boundary.close?.();
    },
  };
}

import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import type { Gateway } from '../packages/gateway.ts';
import type { Backend, SandboxServices } from '../session/backend.ts';
import { defaultImage } from './build.ts';
import { layOutCode } from './code.ts';
import { findEngine, type Engine } from './engine.ts';
import { openImage, type Image } from './image.ts';
import type { ContainerOptions } from './options.ts';
import { openContainerSession } from './session.ts';

/** What every container of one sandbox starts from. */
export interface ContainerMachine extends SandboxServices {
  engine: Engine;
  image: Image;
  cpus?: number;
  /** The host's folder with our code for guests. */
  code(): string;
  gateway(this: void): Promise<Gateway>;
}

/** The `container` tier. Runs the image once, and throws `SANDBOX_UNAVAILABLE` with the cause if that fails. */
export async function containerBackend(
  services: SandboxServices,
  imageName: string = defaultImage,
  { engine: engineName, cpus, copyFiles }: ContainerOptions = {},
): Promise<Backend> {
  if (cpus !== undefined && !(cpus >= 0.01)) {
    throw new SkillhelmError('INVALID_OPTION', `container.cpus is ${cpus}.`, { remedy: 'Give 0.01 or more.' });
  }
  const engine = await findEngine(engineName);
  const image = await openImage(engine, imageName, services.scratch, !copyFiles);
  let code: string | undefined;
  let gateway: Promise<Gateway> | undefined;

  const machine: ContainerMachine = {
    ...services,
    engine,
    image,
    cpus,
    code: () => (code ??= layOutCode(services.scratch.folder())),
    gateway: () =>
      (gateway ??= import('../packages/gateway.ts').then(({ createGateway }) =>
        createGateway({ cacheFolder: join(services.cacheFolder, 'packages') }),
      )),
  };

  return {
    isolation: { tier: 'container', files: 'enforced', network: 'enforced' },
    runs: ['script', 'typed', 'shell'],
    imageId: image.id,
    describe: async () => `${image.description} A command started with & goes on until the turn ends.`,
    open: (place) => openContainerSession(machine, place),
    close: async () => (await gateway)?.close(),
  };
}

// A guest has no network. It names a package, or one of the files that were listed for it, and its host does the rest.
import { fromBase64, isRecord, SkillhelmError, toBase64, type Json } from '@skillhelm/core';
import type { Host } from '../guest.ts';
import type { NetworkAccess } from '../port.ts';
import type { Broker } from '../protocol.ts';
import { capabilityOff } from '../supervisor.ts';
import { sourceNames, type ListedWheel, type WheelSource, type WheelSources } from './source.ts';

export function wheelsThrough(host: Host): WheelSources {
  const remote =
    (source: string): WheelSource =>
    async (name) => {
      const listed = (await host.request('wheels', { source, name })) as unknown as ListedWheel[] | null;
      return listed?.map((wheel) => ({
        ...wheel,
        read: async () =>
          fromBase64((await host.request('wheels', { source, name, filename: wheel.filename })) as string),
      }));
    };
  return Object.fromEntries(sourceNames.map((source) => [source, remote(source)]));
}

function refused(what: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUIREMENT', `That is no ${what}.`, { remedy: 'Use pip install.' });
}

/** Adds packages to one program's broker. What the app has bundled needs no approval. */
export function servingWheels(
  broker: Broker | undefined,
  open: () => Promise<WheelSources>,
  network: NetworkAccess | undefined,
): Broker {
  const listings = new Map<string, ReturnType<WheelSource>>();
  let queue: Promise<unknown> = Promise.resolve();

  async function serve({ source: wanted, name, filename }: Record<string, unknown>): Promise<Json> {
    const from = sourceNames.find((known) => known === wanted);
    if (!from || typeof name !== 'string' || !/^[a-z\d][a-z\d-]{0,200}$/.test(name)) throw refused("package's name");
    const source = (await open())[from];
    if (!source) return null;
    if (from !== 'bundled' && !(await network?.authorizePackages?.())) {
      throw new SkillhelmError('PACKAGES_DENIED', `Downloading packages is not allowed, and ${name} needs that.`, {
        remedy: 'Work with what is installed. The user can allow downloads.',
      });
    }
    const key = `${from} ${name}`;
    if (filename === undefined || !listings.has(key)) listings.set(key, source(name));
    const wheels = (await listings.get(key)) ?? [];
    if (filename === undefined) return JSON.parse(JSON.stringify(wheels)) as Json;
    const wheel = wheels.find((listed) => listed.filename === filename);
    if (!wheel) throw refused(`file of ${name}`);
    return toBase64(await wheel.read());
  }

  return async (capability, input, signal) => {
    if (capability !== 'wheels') {
      if (!broker) throw capabilityOff(capability);
      return broker(capability, input, signal);
    }
    // One at a time, so that a flood of requests cannot fill the host's memory.
    const served = queue.then(() => (signal.throwIfAborted(), serve(isRecord(input) ? input : {})));
    queue = served.catch(() => {});
    return served;
  };
}

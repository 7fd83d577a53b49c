// A guest's line to the page.
import { fromErrorInfo, type ErrorInfo } from '@skillhelm/core';
import type { EngineAsset, FromGuest, HostResources, ToGuest } from '../messages.ts';

export type Ask = <Name extends keyof HostResources>(
  name: Name,
  ...input: Parameters<HostResources[Name]>
) => Promise<ReturnType<HostResources[Name]>>;

export interface Link {
  send(this: void, message: FromGuest): void;
  ask: Ask;
  /** Imports one of the engines' modules. */
  load<Module>(this: void, name: EngineAsset): Promise<Module>;
}

export function moduleUrl(source: BlobPart): string {
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

export function openLink(port: MessagePort, receive: (message: Exclude<ToGuest, { type: 'supplied' }>) => void): Link {
  const waiting = new Map<number, (reply: { value?: unknown; error?: ErrorInfo }) => void>();
  const modules = new Map<EngineAsset, Promise<unknown>>();
  const send = (message: FromGuest): void => port.postMessage(message);
  let lastId = 0;

  port.onmessage = ({ data }: MessageEvent<ToGuest>) => {
    if (data.type !== 'supplied') return receive(data);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };

  const ask: Ask = (name, ...[input]) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ value, error }) => (error ? reject(fromErrorInfo(error)) : resolve(value as never)));
      send({ type: 'supply', id: lastId, name, input });
    });

  return {
    send,
    ask,
    load<Module>(name: EngineAsset) {
      const module = modules.get(name) ?? ask('asset', name).then((source) => import(moduleUrl(source)));
      modules.set(name, module);
      return module as Promise<Module>;
    },
  };
}

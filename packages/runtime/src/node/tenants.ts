// A tenant is a runtime of its own over a namespace of its parent's store, and over its parent's sandbox.
import { SkillhelmError } from '@skillhelm/core';
import type { Sandbox, SandboxShare } from '@skillhelm/sandbox-core';
import type { JournalStore } from '@skillhelm/state-journal';
import type { NodeRuntime, RuntimeOptions } from './create-runtime.ts';
import { cancelRunning, eraseNamespace } from './erase.ts';
import { openErasures } from './erased-tenants.ts';
import type { SealedStore } from './seals.ts';
import { tenantOptions, type Parent, type TenantOptions } from './tenant-options.ts';

export interface TenantRuntime extends NodeRuntime {
  readonly tenant: string;
  /** Cancels its runs, deletes all that it has in the journal and on the disk, and closes it. */
  erase(): Promise<void>;
}

/** The resources that a tenant's runtime shares with its parent, in place of opening its own. */
export interface Tenancy extends SandboxShare {
  store: SealedStore;
  sandbox: Sandbox;
}

export interface Tenants {
  forTenant(this: void, id: string, options?: TenantOptions): Promise<TenantRuntime>;
  close(): Promise<void>;
}

interface Host extends Parent {
  store: SealedStore;
  sandbox: Sandbox;
  poolSize: number;
  open(options: RuntimeOptions, tenancy: Tenancy): Promise<NodeRuntime>;
}

interface Known {
  /** Closing it closes the store of every runtime that was opened for the tenant, also of those since replaced. */
  store: JournalStore;
  erasures: number;
  current?: TenantRuntime;
}

const sweepMs = 60_000;

function checkId(id: string): void {
  const isText = typeof id === 'string' && id.isWellFormed() && Buffer.byteLength(id) <= 128;
  if (isText && /^[^/\p{Cc}]+$/u.test(id)) return;
  throw new SkillhelmError('INVALID_TENANT', `${JSON.stringify(id)?.slice(0, 60)} cannot be a tenant's id.`, {
    remedy: 'Use text of 1 to 128 bytes, without "/" or control characters.',
  });
}

function namespaceIn(store: JournalStore, namespace: string): JournalStore {
  if (store.forNamespace) return store.forNamespace(namespace);
  throw new SkillhelmError('INVALID_OPTION', 'This store cannot hold tenants.', {
    remedy: 'Use a built-in store, or give yours the method forNamespace.',
  });
}

export const noTenants: Tenants = {
  forTenant: () =>
    Promise.reject(
      new SkillhelmError('INVALID_OPTION', 'A tenant has no tenants of its own.', {
        remedy: 'Call forTenant on the runtime that createRuntime gave.',
      }),
    ),
  close: async () => {},
};

export function createTenants(host: Host): Tenants {
  const { store, sandbox, poolSize } = host;
  const erasures = openErasures(store, host.project);
  const known = new Map<string, Known>();
  const queues = new Map<string, Promise<unknown>>();
  /** Those with MCP servers, whose connections would outlive the store. */
  const connected = new Set<TenantRuntime>();
  const swept = new Map<string, number>();
  const namespaceOf = (id: string): string => `${store.namespace}/${id}`;
  let sweptAt = 0;

  function inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const result = (queues.get(id) ?? Promise.resolve()).then(work);
    const done: Promise<unknown> = result.catch(() => {}).then(() => queues.get(id) === done && queues.delete(id));
    queues.set(id, done);
    return result;
  }

  async function drop(id: string): Promise<void> {
    const dropped = known.get(id);
    known.delete(id);
    await dropped?.store.close();
    await dropped?.current?.close();
    for (const runtime of connected) if (runtime.tenant === id) await runtime.close();
  }

  /** Forgets and removes what this process and machine have from before the tenant's last erasure. */
  async function catchUp(id: string): Promise<number> {
    const count = await erasures.count(id);
    if (count === (swept.get(id) ?? 0)) return count;
    if (known.get(id)?.erasures !== count) await drop(id);
    await erasures.applyHere(namespaceOf(id), count);
    await sandbox.clearCache?.();
    swept.set(id, count);
    return count;
  }

  async function sweep(): Promise<void> {
    if (Date.now() - sweptAt < sweepMs) return;
    sweptAt = Date.now();
    for (const { id, count } of await erasures.list()) if (swept.get(id) !== count) await inTurn(id, () => catchUp(id));
  }

  /** It opens a runtime of its own, so that it also works on a tenant that is closed, and can be repeated. */
  async function erase(id: string): Promise<void> {
    const own = namespaceIn(store, namespaceOf(id));
    try {
      await cancelRunning(await openOver(own, id, { model: null }));
      await drop(id);
      await eraseNamespace(own);
    } finally {
      await own.close();
    }
    await erasures.record(id);
    await catchUp(id);
  }

  function openOver(parent: JournalStore, tenant: string, options: TenantOptions): Promise<NodeRuntime> {
    const own = { ...namespaceIn(parent, parent.namespace), ...(store.seals === null && { seals: null }) };
    return host.open(tenantOptions(host, parent.namespace, options), { tenant, poolSize, sandbox, store: own });
  }

  async function open(id: string, given: TenantOptions | undefined): Promise<TenantRuntime> {
    const count = await catchUp(id);
    const current = known.get(id)?.current;
    if (current && !given) return current;
    const options = given ?? (host.options.tenants ? await host.options.tenants(id) : {});
    if (options === undefined || options === null) {
      throw new SkillhelmError('TENANT_NOT_FOUND', `There is no tenant ${JSON.stringify(id)}.`, {
        remedy: 'Have the function "tenants" return its options.',
      });
    }
    const entry = known.get(id) ?? { store: namespaceIn(store, namespaceOf(id)), erasures: count };
    const opened = await openOver(entry.store, id, options);
    function close(): Promise<void> {
      if (entry.current === runtime) entry.current = undefined;
      connected.delete(runtime);
      return opened.close();
    }
    const runtime: TenantRuntime = {
      ...opened,
      tenant: id,
      erase: () => inTurn(id, () => erase(id)),
      close,
      [Symbol.asyncDispose]: close,
    };
    if (options.mcpServers) connected.add(runtime);
    entry.current = runtime;
    known.set(id, entry);
    return runtime;
  }

  return {
    async forTenant(id, options) {
      checkId(id);
      await sweep();
      return inTurn(id, () => open(id, options));
    },
    async close() {
      const runtimes = [...connected, ...Array.from(known.values(), ({ current }) => current)];
      for (const { store: own } of known.values()) await own.close();
      for (const runtime of runtimes) await runtime?.close();
      known.clear();
    },
  };
}

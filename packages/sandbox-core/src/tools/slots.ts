// The limit `sandboxes` counts the sessions of a whole process, whichever runtime opened them.

/** A tenant's share of the process's sandbox slots. */
export interface SandboxShare {
  tenant: string;
  /** The limit for the process. The tenant's own limit `sandboxes` then counts only its sessions. */
  poolSize: number;
}

interface Waiter {
  limit: number;
  poolSize: number | undefined;
  admit(): void;
}

interface Account {
  open: number;
  waiting: Set<Waiter>;
}

let open = 0;
/** By tenant, starting with the one whose last admission is longest ago. */
const accounts = new Map<string | undefined, Account>();

function fits(account: Account, { limit, poolSize }: Waiter): boolean {
  if (poolSize === undefined) return open < limit;
  // A session lasts as long as a turn and is never taken away, so some room is kept for tenants that have none.
  const reserve = account.open > 0 ? Math.ceil(poolSize / 4) : 0;
  return account.open < limit && open < poolSize - reserve;
}

/** Of those that fit, the first waiter of the tenant with the fewest sessions. */
function nextWaiter(): { tenant: string | undefined; account: Account; waiter: Waiter } | undefined {
  let next: ReturnType<typeof nextWaiter>;
  for (const [tenant, account] of accounts) {
    if (account.open + account.waiting.size === 0) accounts.delete(tenant);
    if (next && next.account.open <= account.open) continue;
    const waiter = [...account.waiting].find((each) => fits(account, each));
    if (waiter) next = { tenant, account, waiter };
  }
  return next;
}

function admitWaiting(): void {
  for (let next = nextWaiter(); next; next = nextWaiter()) {
    const { tenant, account, waiter } = next;
    account.waiting.delete(waiter);
    account.open++;
    open++;
    accounts.delete(tenant);
    accounts.set(tenant, account);
    waiter.admit();
  }
}

/** Waits until there is room for another session. Gives the function that frees the slot. */
export async function takeSlot(limit: number, signal: AbortSignal, share?: SandboxShare): Promise<() => void> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const account = accounts.get(share?.tenant) ?? { open: 0, waiting: new Set() };
  const waiter = {
    limit: Math.max(1, limit),
    poolSize: share && Math.min(Math.max(1, share.poolSize), Number.MAX_SAFE_INTEGER),
    admit: resolve,
  };
  function giveUp(): void {
    if (account.waiting.delete(waiter)) reject(signal.reason);
  }
  signal.addEventListener('abort', giveUp);
  accounts.set(share?.tenant, account);
  account.waiting.add(waiter);
  admitWaiting();
  await promise.finally(() => signal.removeEventListener('abort', giveUp));
  return () => {
    account.open--;
    open--;
    admitWaiting();
  };
}

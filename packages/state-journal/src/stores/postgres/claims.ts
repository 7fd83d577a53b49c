import type { Pool } from 'pg';
import type { Claim } from '../port.ts';
import { connect, type Connection, type Database } from './connection.ts';
import { lockKey } from './schema.ts';

export interface Claims {
  claim(namespace: string, log: string, takeOver: boolean): Promise<Claim | undefined>;
  /** Takes the locks again if their connection broke. A claim that someone took meanwhile stays fenced. */
  restore(): Promise<void> | undefined;
}

// With these the server notices within half a minute that a holder's machine is gone, and never ends a quiet holder.
const prepareConnection = `
  SELECT set_config('tcp_keepalives_idle', '10', false), set_config('tcp_keepalives_interval', '5', false),
    set_config('tcp_keepalives_count', '3', false), set_config('idle_session_timeout', '0', false),
    (SELECT count(pg_advisory_lock_shared(${lockKey('epoch')})) FROM unnest($1::bigint[]) AS epoch)`;

function createClaims(database: Database): Claims {
  const epochs = new Set<number>();
  let current: Connection | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let failure: unknown;

  /** Runs `work` when the connection is free, and keeps the connection only while it holds a lock. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work).finally(() => {
      if (epochs.size > 0) return;
      current?.release();
      current = undefined;
    });
    queue = result.catch(() => {});
    return result;
  }

  async function soundConnection(): Promise<Connection> {
    if (current?.isSound) return current;
    current = await connect(database);
    await current.query({ text: prepareConnection, values: [[...epochs]] });
    return current;
  }

  /** When the database does not answer, all who were waiting fail together, not one time-out after another. */
  function withConnection<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const knownFailure = failure;
    return inTurn(async () => {
      if (failure !== knownFailure) throw failure;
      try {
        return await work(await soundConnection());
      } catch (error) {
        failure = error;
        throw error;
      }
    });
  }

  function release(epoch: number): Promise<void> {
    return inTurn(async () => {
      epochs.delete(epoch);
      if (!current?.isSound) return;
      const text = `SELECT pg_advisory_unlock_shared(${lockKey('$1::bigint')})`;
      // A failure closes the connection, which frees the lock as well.
      await current.query({ name: 'skillhelm-release', text, values: [epoch] }).catch(() => {});
    });
  }

  return {
    claim: (namespace, log, takeOver) =>
      withConnection(async (connection) => {
        const [row] = await connection.query<{ epoch: string | null }>({
          name: 'skillhelm-claim',
          text: 'SELECT skillhelm.claim($1, $2, $3, $4)::text AS epoch',
          values: [namespace, log, takeOver, [...epochs]],
        });
        if (!row?.epoch) return undefined;
        const epoch = Number(row.epoch);
        epochs.add(epoch);
        return { epoch, release: () => release(epoch) };
      }),
    restore: () => (epochs.size > 0 && !current?.isSound ? withConnection(async () => {}) : undefined),
  };
}

const claimsByPool = new WeakMap<Pool, Claims>();

/** All claims of all stores on a pool are advisory locks of a single connection. */
export function claimsOf(database: Database): Claims {
  const claims = claimsByPool.get(database.pool) ?? createClaims(database);
  claimsByPool.set(database.pool, claims);
  return claims;
}

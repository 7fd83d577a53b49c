import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '@skillhelm/core';
import type { Pool, PoolClient, QueryConfig } from 'pg';
import { claimLostState, revisionConflictState } from './schema.ts';

/** One connection, borrowed from a pool. */
export interface Connection {
  query<Row>(statement: QueryConfig): Promise<Row[]>;
  /** False once it broke, or failed in a way that leaves its state in doubt. */
  readonly isSound: boolean;
  /** Gives a sound connection back to the pool, and closes any other. */
  release(): void;
}

export interface Database {
  pool: Pool;
  timeoutMs: number;
}

/** The SQLSTATE, if it was the server that reported this error. */
export function stateOf(error: unknown): string | undefined {
  return isRecord(error) && 'severity' in error ? String(error.code) : undefined;
}

// A serialization failure and a deadlock: the server rolled the statement back, so it can be sent again.
const rolledBack = new Set(['40001', '40P01']);
const attempts = 10;
const harmless = new Set([...rolledBack, claimLostState, revisionConflictState]);

export async function connect({ pool, timeoutMs }: Database): Promise<Connection> {
  const client: PoolClient = await pool.connect();
  let isSound = true;
  let isReleased = false;

  function release(): void {
    if (isReleased) return;
    isReleased = true;
    if (isSound) client.off('error', discard);
    client.release(!isSound);
  }

  function discard(): void {
    isSound = false;
    release();
  }

  async function query<Row>(statement: QueryConfig): Promise<Row[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return (await client.query({ ...statement, query_timeout: timeoutMs } as QueryConfig)).rows as Row[];
      } catch (error) {
        const state = stateOf(error) ?? '';
        if (!harmless.has(state)) discard();
        if (!rolledBack.has(state) || attempt === attempts) throw error;
        await sleep(Math.random() * 2 ** attempt);
      }
    }
  }

  // Without a listener, a connection that breaks while it is borrowed would end the process.
  client.on('error', discard);
  return {
    query,
    release,
    get isSound() {
      return isSound;
    },
  };
}

export async function queryOnce<Row>(database: Database, statement: QueryConfig): Promise<Row[]> {
  const connection = await connect(database);
  try {
    return await connection.query<Row>(statement);
  } finally {
    connection.release();
  }
}

import { append, mustClaim, outcome, type Cases } from './cases.ts';

export const claimCases: Cases = {
  async 'gives a log to one claimant at a time'(store, expect) {
    const claims = await Promise.all(Array.from({ length: 8 }, () => store.claim('log')));
    const granted = claims.filter((claim) => claim !== undefined);
    expect(granted.length).toBe(1);
    expect(await store.claim('log2')).not.toBe(undefined);
    expect((await store.inventory()).logs).toEqual([]);
    await granted[0]?.release();
    expect((await mustClaim(store)).epoch > (granted[0]?.epoch ?? Infinity)).toBe(true);
  },
  async 'says whether a log is claimed, if it can, and fences nobody by that'(store, expect) {
    if (!store.isClaimed) return;
    expect(await store.isClaimed('log')).toBe(false);
    const old = await mustClaim(store);
    expect([await store.isClaimed('log'), await store.isClaimed('log2')]).toEqual([true, false]);
    await append(store, 0, ['kept'], old.epoch);
    await (await mustClaim(store, true)).release();
    expect(await store.isClaimed('log')).toBe(false);
  },
  async 'fences an earlier holder, whatever its revision'(store, expect) {
    const first = await mustClaim(store);
    await append(store, 0, ['first'], first.epoch);
    await first.release();
    const second = await mustClaim(store);
    expect(await outcome(append(store, 1, ['late'], first.epoch))).toBe('CLAIM_LOST');
    await append(store, 1, ['second'], second.epoch);
    expect(await outcome(append(store, 1, ['late'], first.epoch))).toBe('CLAIM_LOST');
    expect(await outcome(append(store, 2, [], first.epoch))).toBe('CLAIM_LOST');
    expect(await store.readLog('log')).toEqual(['first', 'second']);
  },
  async 'does not free a later claim with a second release'(store, expect) {
    const first = await mustClaim(store);
    await first.release();
    await mustClaim(store);
    await first.release();
    expect(await store.claim('log')).toBe(undefined);
  },
  async 'stays held after a take-over when the old holder lets go'(store, expect) {
    const old = await mustClaim(store);
    const taken = await mustClaim(store, true);
    expect(await outcome(append(store, 0, ['old'], old.epoch))).toBe('CLAIM_LOST');
    await old.release();
    expect(await store.claim('log')).toBe(undefined);
    await append(store, 0, ['new'], taken.epoch);
  },
  async 'is free after a take-over even if the old holder never lets go'(store, expect) {
    await mustClaim(store);
    await (await mustClaim(store, true)).release();
    expect(await store.claim('log')).not.toBe(undefined);
  },
  async 'does not let a holder write to a log that was deleted'(store, expect) {
    const old = await mustClaim(store);
    await append(store, 0, ['old'], old.epoch);
    await store.commit({ deletes: { logs: ['log'] } });
    expect(await outcome(append(store, 0, ['old'], old.epoch))).toBe('CLAIM_LOST');
    expect((await mustClaim(store)).epoch > old.epoch).toBe(true);
  },
};

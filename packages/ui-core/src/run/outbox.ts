// The message whose fate is not known, since the reply was lost or the page reloaded. Sent again, it counts once.
import type { UserMessage } from '../client/port.ts';
import { fingerprint, loadDraft, saveDraft } from '../drafts.ts';

interface Sent {
  message: number;
  idempotencyKey: string;
  /** The run's revision when the message was first sent. */
  revision: number;
}

export interface Outbox {
  /** Call it before sending. */
  add(message: UserMessage, revision: number): Sent & { isRepeat: boolean };
  /** Call it once the message was accepted or refused. */
  clear(): void;
}

function fingerprintOf({ text, files = [], outputSchema }: UserMessage): number {
  return fingerprint(JSON.stringify([text, outputSchema, files.map(({ name }) => name)]));
}

/** For one run, or without an id for the run that is yet to start. */
export function openOutbox(runId = ''): Outbox {
  const key = `sent:${runId}`;
  let sent = loadDraft<Sent>(key);
  return {
    add(message, revision) {
      const print = fingerprintOf(message);
      if (sent?.message === print) return { ...sent, isRepeat: true };
      sent = { message: print, revision, idempotencyKey: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      saveDraft(key, sent);
      return { ...sent, isRepeat: false };
    },
    clear() {
      sent = undefined;
      saveDraft(key, undefined);
    },
  };
}

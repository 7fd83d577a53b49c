import type { OutputStream } from '@skillhelm/sandbox-core';
import type { FromGuest } from '../messages.ts';

const windowMilliseconds = 50;
const messagesPerWindow = 20;
const batchCharacters = 0x10000;

/**
 * Sends output at once while there is little, and in batches when it floods, so that a loop that prints cannot
 * keep the page busy. Any other message goes after the output that came before it.
 */
export function batchOutput(send: (message: FromGuest) => void): (message: FromGuest) => void {
  let held: { stream: OutputStream; text: string }[] = [];
  let heldCharacters = 0;
  let windowEnd = 0;
  let sentInWindow = 0;

  function flush(): void {
    for (const output of held) send({ type: 'output', ...output });
    held = [];
    heldCharacters = 0;
  }

  return (message) => {
    // Bytes that are not text come in large pieces already.
    if (message.type !== 'output' || !('text' in message)) {
      flush();
      return send(message);
    }
    const { stream, text } = message;
    const batch = held.find((output) => output.stream === stream);
    if (batch) batch.text += text;
    else held.push({ stream, text });
    heldCharacters += text.length;

    if (performance.now() > windowEnd) {
      windowEnd = performance.now() + windowMilliseconds;
      sentInWindow = 0;
    }
    if (++sentInWindow <= messagesPerWindow || heldCharacters >= batchCharacters) flush();
    else if (sentInWindow === messagesPerWindow + 1) setTimeout(flush, windowMilliseconds);
  };
}

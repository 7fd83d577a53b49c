// Messages from elsewhere become part of the run's conversation. Nothing in them is executed, activated or approved.
import {
  escapeMarkup,
  isSkillhelmError,
  SkillhelmError,
  toToolName,
  type Artifact,
  type EarlierMessage,
} from '@skillhelm/core';
import { isMedia } from './context/media.ts';
import type { Downloader } from './downloads.ts';
import { consultHook } from './hooks.ts';
import type { Lease } from './lease.ts';
import { attachFile } from './workspace.ts';

type From<Role> = Extract<EarlierMessage, { role: Role }>;

const mostMessages = 2000;
const fileFaults = ['ATTACHMENT_UNAVAILABLE', 'LIMIT_EXCEEDED', 'INVALID_CONTENT'];
const carriedOver =
  'The replies that follow, up to the latest request, were carried over from elsewhere. The skills that they loaded are not active, and the files that they made are not here.';

function checkHistory(history: readonly EarlierMessage[]): void {
  const isMessage = (message: EarlierMessage): boolean =>
    ['user', 'assistant', 'note'].includes(message?.role) && typeof message.text === 'string';
  if (!Array.isArray(history) || !history.every(isMessage)) {
    throw new SkillhelmError('INVALID_OPTION', 'The history is not a list of messages.', {
      remedy: 'Pass [{ role, text }], where a role is "user", "assistant" or "note".',
    });
  }
  if (history.length <= mostMessages) return;
  throw new SkillhelmError('LIMIT_EXCEEDED', `The history has over ${mostMessages} messages.`, {
    remedy: 'Leave out the oldest.',
  });
}

/** Gives nothing for a text that the host refuses. A client sends that again with each later message, so it must not throw. */
async function passHook(lease: Lease, text: string): Promise<string | undefined> {
  const hook = lease.setup.hooks?.input;
  try {
    return hook && text !== '' ? ((await consultHook(lease, hook, text, 'INPUT_REFUSED'))?.amend ?? text) : text;
  } catch (error) {
    if (isSkillhelmError(error, 'INPUT_REFUSED')) return undefined;
    throw error;
  }
}

async function recordUser(lease: Lease, { text, files = [] }: From<'user'>, download: Downloader): Promise<void> {
  const attachments: Artifact[] = [];
  const missing: string[] = [];
  for (const file of files) {
    try {
      attachments.push(await attachFile(lease, await download(file)));
    } catch (error) {
      if (!isSkillhelmError(error) || !fileFaults.includes(error.code)) throw error;
      missing.push(`An attached file is missing: ${escapeMarkup(error.message)}`);
    }
  }
  const media = attachments.filter(isMedia);
  lease.writer.record({
    type: 'user.message',
    text,
    hint: missing.join('\n') || undefined,
    ...(attachments.length > 0 && { attachments }),
    ...(media.length > 0 && { media }),
  });
}

async function recordReply(lease: Lease, { text, reasoning, toolCalls = [] }: From<'assistant'>): Promise<void> {
  const { run, writer } = lease;
  const asText = toolCalls.length > 0 ? JSON.stringify(toolCalls) : '';
  const passed = (await passHook(lease, asText)) === asText ? toolCalls : [];
  if (text === '' && passed.length === 0) return;
  const calls = passed.map((call, index) => ({ ...call, id: `earlier_${run.revision}_${index}` }));
  writer.record({
    type: 'model.replied',
    model: 'history',
    text,
    reasoning: (await passHook(lease, reasoning ?? '')) || undefined,
    toolCalls: calls.map(({ id, name, input }) => ({ id, name: toToolName(name), input })),
    durationMs: 0,
  });
  const error = { code: 'TOOL_FAILED', message: 'The call failed.' };
  for (const { id: callId, output, failed } of calls) {
    const result = failed ? { status: 'failed' as const, error, output } : { status: 'ok' as const, output };
    writer.record({ type: 'tool.finished', callId, result, reported: true });
  }
}

export async function recordHistory(
  lease: Lease,
  history: readonly EarlierMessage[],
  download: Downloader,
): Promise<void> {
  checkHistory(history);
  const { record } = lease.writer;
  if (history.some(({ role }) => role === 'assistant'))
    record({ type: 'notice', code: 'HISTORY_IMPORTED', text: carriedOver });
  for (const message of history) {
    const text = await passHook(lease, message.text);
    if (text === undefined) continue;
    if (message.role === 'user') await recordUser(lease, { ...message, text }, download);
    else if (message.role === 'assistant') await recordReply(lease, { ...message, text });
    else record({ type: 'notice', code: 'NOTE', text: `<note>\n${escapeMarkup(text)}\n</note>` });
  }
}

// Attachments that are given by URL. Nobody is asked: whoever sent the address must not be able to approve it too.
import {
  baseName,
  limitExceeded,
  SkillhelmError,
  toErrorInfo,
  type Attachment,
  type RemoteFile,
  type ToolSource,
} from '@skillhelm/core';
import { isAllowed, type Subject } from './calls/policy.ts';
import type { Lease } from './lease.ts';
import { startDeadline } from './timing.ts';

/** Downloads the attachments of one message, which share the limits. */
export type Downloader = (file: Attachment | RemoteFile) => Promise<Attachment>;

const mostDownloads = 20;

function unavailable(name: string, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('ATTACHMENT_UNAVAILABLE', `${JSON.stringify(name)} could not be downloaded. ${reason}`, {
    remedy: 'Attach the file itself, or allow its host with allowNet.',
    cause,
  });
}

function nameIn(url: URL | null): string {
  const name = baseName(url?.pathname ?? '') || 'file';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function createDownloader(lease: Lease): Downloader {
  const { tools, limits } = lease.setup;
  const source = tools.find((entry): entry is ToolSource => 'download' in entry && !!entry.download);
  let [count, spentMs] = [0, 0];

  return async (file) => {
    if (typeof (file as RemoteFile | undefined)?.url !== 'string' || 'content' in file) return file as Attachment;
    const given = file as RemoteFile;
    const url = URL.parse(given.url);
    const name = given.name ?? nameIn(url);
    if (!url || !/^https?:$/.test(url.protocol) || url.username + url.password !== '')
      throw unavailable(name, 'Its address is not a web address, or has a user name or password.');
    if (!source?.download) throw unavailable(name, 'There is no network here.');
    if (++count > mostDownloads) throw unavailable(name, `A message may have ${mostDownloads} files by address.`);

    const subject: Subject = { tool: { name: 'attachment', effect: 'read' }, input: { url: url.href } };
    const deadline = startDeadline(lease.signal, limits.toolSeconds * 1000 - spentMs, () =>
      limitExceeded('toolSeconds', limits.toolSeconds, 'Its time'),
    );
    try {
      const { content, mimeType } = await source.download(url.href, {
        signal: deadline.signal,
        isGranted: (permission) => isAllowed(lease, subject, permission),
      });
      return { name, content, mimeType: given.mimeType ?? mimeType };
    } catch (error) {
      lease.signal.throwIfAborted();
      const { code, message } = toErrorInfo(deadline.signal.reason ?? error);
      // An end user reads this, and the cause's own words can name a private address.
      const reasons: Record<string, string> = {
        NETWORK_DENIED: `${url.host}, or the place that it leads to, is not an allowed host.`,
        NETWORK_FAILED: 'Its server could not be reached.',
        LIMIT_EXCEEDED: deadline.signal.aborted ? 'It took too long.' : 'It is too large.',
      };
      throw unavailable(name, reasons[code] ?? message, error);
    } finally {
      spentMs += deadline.stop();
    }
  };
}

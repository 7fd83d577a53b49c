import type { Artifact, Attachment } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';
import { loadChildren } from './children/load.ts';
import { noteCatalogChanges } from './context/catalog-news.ts';
import { isMedia } from './context/media.ts';
import { consultHook } from './hooks.ts';
import type { MessageOptions } from './options.ts';
import { activate, activateBestMatch, invocationIn, runsInChild, skillsForUser } from './routing.ts';
import type { Lease } from './lease.ts';
import { attachFile } from './workspace.ts';
import { checkOptionKinds } from './option-kinds.ts';

/** Gives the message's files with their contents, and records its history. A message with neither loads no code for them. */
async function takeIn(lease: Lease, { files = [], history }: MessageOptions): Promise<Attachment[]> {
  if (files.length === 0 && !history) return [];
  const download = (await import('./downloads.ts')).createDownloader(lease);
  const downloaded: Attachment[] = [];
  for (const file of files) downloaded.push(await download(file));
  if (history) await (await import('./history.ts')).recordHistory(lease, history, download);
  return downloaded;
}

/** Records a user's message with all that goes with it. `skill` is activated as if the message had named it. */
export async function openTurn(lease: Lease, message: string, options: MessageOptions, skill?: string): Promise<void> {
  const { setup, writer } = lease;
  checkOptionKinds(options, { files: 'an array' });
  const { outputSchema } = options;
  // Compiles the schema, so that a broken one is found before the work and not after it.
  if (outputSchema) checkSchema(outputSchema, null);
  const amended = setup.hooks?.input && (await consultHook(lease, setup.hooks.input, message, 'INPUT_REFUSED'));
  const text = amended ? amended.amend : message;
  const files = await takeIn(lease, options);

  // With `defer`, the catalog that counts is that of whoever takes the run up.
  if (!options.defer) noteCatalogChanges(lease);
  const invocation = invocationIn(text, setup) ?? (skill === undefined ? undefined : { name: skill, arguments: '' });
  const invoked = invocation ? await skillsForUser(lease, invocation) : [];
  const forks = runsInChild(lease, invoked);
  if (!forks) activate(lease, invoked, 'user');
  if (!invocation && setup.routing === 'search') await activateBestMatch(lease, text);
  // A small model that is not told so spends its steps trying to load the skill that it already has.
  const next = forks
    ? 'A subagent has carried out that skill. Answer from its result, which follows.'
    : 'The instructions of that skill are loaded. Carry them out now.';
  const hint = invocation
    ? next
    : await setup.catalog.renderMatches(text, { ...setup.catalogPrompt, toolNames: setup.toolNames });

  const attachments: Artifact[] = [];
  for (const file of files) attachments.push(await attachFile(lease, file));
  const media = attachments.filter(isMedia);
  writer.record({
    type: 'user.message',
    text,
    outputSchema,
    hint: hint || undefined,
    ...(files.length > 0 && { attachments }),
    ...(media.length > 0 && { media }),
  });
  if (forks) (await loadChildren()).requestChild(lease, invoked, { text, attachments });
}

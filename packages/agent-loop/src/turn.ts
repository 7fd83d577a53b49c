import { renderChanges } from '@skillhelm/catalog';
import type { Artifact } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';
import { isMedia } from './context/media.ts';
import { renderCatalog } from './context/prompt.ts';
import { consultHook } from './hooks.ts';
import type { MessageOptions } from './options.ts';
import { activateBestMatch, activateForUser, invocationIn } from './routing.ts';
import type { Session } from './session.ts';
import { attachFile } from './workspace.ts';

/** Tells a model that has seen the catalog before how it differs now. */
function noteCatalogChanges({ run, setup, writer }: Session): void {
  const present = setup.catalog
    .list()
    .filter((skill) => !skill.disableModelInvocation)
    .map(({ name }) => name);
  const omitted = new Set(renderCatalog(setup).omitted);
  const shown = present.filter((name) => !omitted.has(name));
  const before = run.shownSkills ?? [];
  const added = shown.filter((name) => !before.includes(name));
  const removed = before.filter((name) => !present.includes(name));
  if (run.shownSkills && added.length + removed.length === 0) return;

  const text = renderChanges({ added, removed, changed: [] });
  if (run.shownSkills) writer.record({ type: 'notice', code: 'CATALOG_CHANGED', text });
  writer.record({ type: 'catalog.shown', skills: shown });
}

/** Records a user's message with all that goes with it. `skill` is activated as if the message had named it. */
export async function openTurn(
  session: Session,
  message: string,
  options: MessageOptions,
  skill?: string,
): Promise<void> {
  const { setup, writer } = session;
  const { outputSchema, files = [] } = options;
  // Compiles the schema, so that a broken one is found before the work and not after it.
  if (outputSchema) checkSchema(outputSchema, null);
  const amended = setup.hooks?.input && (await consultHook(session, setup.hooks.input, message, 'INPUT_REFUSED'));
  const text = amended ? amended.amend : message;

  noteCatalogChanges(session);
  const invocation = invocationIn(text, setup) ?? (skill === undefined ? undefined : { name: skill, arguments: '' });
  if (invocation) await activateForUser(session, invocation);
  else if (setup.routing === 'search') await activateBestMatch(session, text);
  // A small model that is not told so spends its steps trying to load the skill that it already has.
  const hint = invocation
    ? 'The instructions of that skill are loaded. Carry them out now.'
    : await setup.catalog.renderMatches(text, { ...setup.catalogPrompt, toolNames: setup.toolNames });

  const attachments: Artifact[] = [];
  for (const file of files) attachments.push(await attachFile(session, file));
  const media = attachments.filter(isMedia);
  writer.record({
    type: 'user.message',
    text,
    outputSchema,
    hint: hint || undefined,
    ...(files.length > 0 && { attachments }),
    ...(media.length > 0 && { media }),
  });
}

'use client';

import { publicComponent, type PartComponent } from './render.ts';

export { useRun, useSkillSearch } from './hooks.ts';
export { ComponentsProvider, type Components, type PartComponent } from './render.ts';

/** A whole conversation: the transcript, open questions and the composer. */
export const Chat: PartComponent<'Chat'> = publicComponent('Chat');

/** Asks a question of any kind. */
export const InteractionForm: PartComponent<'InteractionForm'> = publicComponent('InteractionForm');

/** Asks what became of an operation whose outcome is unknown. */
export const ReconcileForm: PartComponent<'ReconcileForm'> = publicComponent('ReconcileForm');

/** A result's Markdown, JSON, tables, charts and files. */
export const ResultBlocks: PartComponent<'ResultBlocks'> = publicComponent('ResultBlocks');

/** A run's events, a page at a time. */
export const RunTimeline: PartComponent<'RunTimeline'> = publicComponent('RunTimeline');

/** A search box over skills. */
export const SkillPicker: PartComponent<'SkillPicker'> = publicComponent('SkillPicker');

/** Markdown that is still arriving. */
export const StreamingText: PartComponent<'StreamingText'> = publicComponent('StreamingText');

/** A run's workspace as a tree, with previews. */
export const RunFiles: PartComponent<'RunFiles'> = publicComponent('RunFiles');

/** What a turn or a run changed, as a diff, with Undo. */
export const Changes: PartComponent<'Changes'> = publicComponent('Changes');

/** The active grants, each with a button to revoke it. */
export const Grants: PartComponent<'Grants'> = publicComponent('Grants');

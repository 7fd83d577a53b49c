'use client';

import { publicComponent, type Public } from './render.ts';

export { useRun, useSkillSearch } from './hooks.ts';
export { ComponentsProvider, type Components } from './render.ts';

/** A whole conversation: the transcript, open questions and the composer. */
export const Chat: Public<'Chat'> = publicComponent('Chat');

/** Asks a question of any kind. */
export const InteractionForm: Public<'InteractionForm'> = publicComponent('InteractionForm');

/** Asks what became of an operation whose outcome is unknown. */
export const ReconcileForm: Public<'ReconcileForm'> = publicComponent('ReconcileForm');

/** A result's Markdown, JSON, tables, charts and files. */
export const ResultBlocks: Public<'ResultBlocks'> = publicComponent('ResultBlocks');

/** A run's events, a page at a time. */
export const RunTimeline: Public<'RunTimeline'> = publicComponent('RunTimeline');

/** A search box over skills. */
export const SkillPicker: Public<'SkillPicker'> = publicComponent('SkillPicker');

/** Markdown that is still arriving. */
export const StreamingText: Public<'StreamingText'> = publicComponent('StreamingText');

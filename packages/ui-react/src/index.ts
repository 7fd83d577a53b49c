'use client';

import { publicComponent, type Public } from './render.ts';

export { useRun, useSkillSearch } from './hooks.ts';
export { ComponentsProvider, type Components } from './render.ts';

/** A whole conversation: the transcript, open questions and the composer. @stable */
export const Chat: Public<'Chat'> = publicComponent('Chat');

/** Asks a question of any kind. @stable */
export const InteractionForm: Public<'InteractionForm'> = publicComponent('InteractionForm');

/** Asks what became of an operation whose outcome is unknown. @stable */
export const ReconcileForm: Public<'ReconcileForm'> = publicComponent('ReconcileForm');

/** A result's Markdown, JSON, tables, charts and files. @stable */
export const ResultBlocks: Public<'ResultBlocks'> = publicComponent('ResultBlocks');

/** A run's events, a page at a time. @stable */
export const RunTimeline: Public<'RunTimeline'> = publicComponent('RunTimeline');

/** A search box over skills. @stable */
export const SkillPicker: Public<'SkillPicker'> = publicComponent('SkillPicker');

/** Markdown that is still arriving. @stable */
export const StreamingText: Public<'StreamingText'> = publicComponent('StreamingText');

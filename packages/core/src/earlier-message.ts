import type { Attachment, RemoteFile } from './files/attachment.ts';
import type { Json } from './json.ts';

/** A message from a conversation that took place elsewhere. A `note` is context for the model, and no instruction. */
export type EarlierMessage =
  | { role: 'user'; text: string; files?: readonly (Attachment | RemoteFile)[] }
  | { role: 'note'; text: string }
  | {
      role: 'assistant';
      text: string;
      reasoning?: string;
      /** They are recorded with these results, and never run. */
      toolCalls?: readonly { name: string; input: Json; output: Json; failed?: boolean }[];
    };

import { answerSchema, defaultLimits, toBase64, type Json, type JsonSchema, type Question } from '@skillhelm/core';
import { asksForSecret, fingerprint, loadDraft, saveDraft } from '../drafts.ts';
import { formatBytes, humanize } from '../format.ts';
import { createStore, type Store } from '../store.ts';
import { restore, toSaved, type SavedNode } from './saved.ts';
import type { Choice, FieldKind } from './shape.ts';
import { createTree, type FormNode } from './tree.ts';
import { acceptedKinds, type Draft } from './values.ts';

export interface Field {
  /** Unique in the form, and the same for as long as the field exists. */
  key: string;
  kind: FieldKind;
  label: string;
  description: string | undefined;
  required: boolean;
  schema: JsonSchema;
  draft: Draft;
  /** Set after the first `submit`, and kept up to date from then on. */
  error: string | undefined;
  choices: readonly Choice[];
  accept: readonly string[];
  /** The members of a group, or the items of a list. */
  fields: readonly Field[];
  readonly set: (draft: Draft) => void;
  readonly setFile: (file: File | undefined) => Promise<void>;
  /** For a list that has room. Gives the new item's key. */
  readonly add: (() => string) | undefined;
  /** For an item of a list. */
  readonly remove: (() => void) | undefined;
}

export interface FormState {
  root: Field;
  /** The fields with an error, in the order of the form. */
  invalid: readonly Field[];
}

export interface Form extends Store<FormState> {
  /** Gives the answer, or shows the errors and gives `undefined`. Waits for files that are being read. */
  readonly submit: () => Promise<Json | undefined>;
  /** Removes what was kept under `draftKey`. Call it once the answer is accepted. */
  readonly discardDraft: () => void;
}

export interface FormOptions {
  maxFileBytes?: number;
  /** For a renderer that cannot add and remove controls. */
  listsAsJson?: boolean;
  /** Keeps what is typed in the tab's session storage, without files and secrets, and restores it for the first subscriber. */
  draftKey?: string;
}

function schemaFor(question: Question): JsonSchema {
  const schema = answerSchema(question);
  if (question.kind === 'file') return { ...schema, accept: question.accept, title: 'File' };
  if (question.kind === 'form') return schema;
  if (question.kind !== 'select') return { ...schema, title: 'Answer' };
  const enumNames = question.options.map(({ value, label }) => label ?? value);
  const named = question.multiple ? { items: { ...(schema.items as JsonSchema), enumNames } } : { enumNames };
  return { ...schema, ...named, title: 'Options' };
}

/** Creates the form model for a question of any kind. */
export function createForm(
  question: Question,
  { maxFileBytes = defaultLimits.artifactBytes, listsAsJson = false, draftKey }: FormOptions = {},
): Form {
  const tree = createTree(schemaFor(question), question.kind === 'form' ? question.values : undefined, listsAsJson);
  const refusedFiles = new Map<FormNode, string>();
  const latestFiles = new Map<FormNode, { file: File | undefined; read: Promise<void> }>();
  let showsErrors = false;

  async function readFile(node: FormNode, file: File | undefined): Promise<void> {
    const isTooLarge = file !== undefined && file.size > maxFileBytes;
    const bytes = await (isTooLarge ? undefined : file?.arrayBuffer().catch(() => undefined));
    if (latestFiles.get(node)?.file !== file) return;
    node.draft = file && bytes && { name: file.name, mimeType: file.type, base64: toBase64(new Uint8Array(bytes)) };
    const refusal = isTooLarge ? `Choose a file of at most ${formatBytes(maxFileBytes)}.` : 'This file cannot be read.';
    if (file && !bytes) refusedFiles.set(node, refusal);
    else refusedFiles.delete(node);
    publish();
  }

  function snapshot(): FormState {
    const errors = new Map([...(showsErrors ? tree.read().errors : []), ...refusedFiles]);

    function toField(node: FormNode, fallbackLabel: string, list?: FormNode): Field {
      const { kind, schema, choices } = node.shape;
      const label = typeof schema.title === 'string' && !list ? schema.title : fallbackLabel;
      const hasRoom = kind === 'list' && node.children.length < Number(schema.maxItems ?? Infinity);
      const add = (): string => {
        const { key } = tree.addItem(node);
        publish();
        return key;
      };
      return {
        key: node.key,
        kind,
        label,
        description: typeof schema.description === 'string' ? schema.description : undefined,
        required: node.required,
        schema,
        draft: node.draft,
        error: errors.get(node),
        choices,
        accept: acceptedKinds(node.shape),
        fields: node.children.map((child, index) =>
          kind === 'list' ? toField(child, `${label} ${index + 1}`, node) : toField(child, humanize(child.name)),
        ),
        set(draft) {
          // A box that is ticked and unticked again is as it was, and does not bring in an optional group.
          node.draft = draft === false && node.startsBlank ? undefined : draft;
          publish();
        },
        setFile(file) {
          const read = readFile(node, file);
          latestFiles.set(node, { file, read });
          return read;
        },
        add: hasRoom ? add : undefined,
        remove:
          list &&
          (() => {
            list.children = list.children.filter((item) => item !== node);
            publish();
          }),
      };
    }

    const root = toField(tree.root, 'Value');
    const invalidIn = (field: Field): Field[] => [...(field.error ? [field] : []), ...field.fields.flatMap(invalidIn)];
    return { root, invalid: invalidIn(root) };
  }

  const storageKey = draftKey && `${draftKey}:form:${fingerprint(JSON.stringify(question))}`;
  // A question with one field has its label in the message.
  const isAllSecret = tree.root.children.length <= 1 && asksForSecret(question.message);
  let isRestored = false;

  const store = createStore(snapshot(), () => {
    const saved = isRestored ? undefined : loadDraft<SavedNode>(storageKey);
    isRestored = true;
    if (!saved) return;
    restore(tree, tree.root, saved);
    store.update(snapshot());
  });

  function publish(): void {
    if (storageKey) saveDraft(storageKey, toSaved(tree.root, isAllSecret));
    store.update(snapshot());
  }

  return {
    getSnapshot: store.getSnapshot,
    subscribe: store.subscribe,
    discardDraft: () => saveDraft(storageKey, undefined),
    async submit() {
      await Promise.all([...latestFiles.values()].map(({ read }) => read));
      showsErrors = true;
      publish();
      return store.getSnapshot().invalid.length === 0 ? tree.read().answer : undefined;
    },
  };
}

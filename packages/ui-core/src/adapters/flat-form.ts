// A question as a fixed list of controls, which is all that generative UI formats have, and its answer back.
import {
  irreversibleReasons,
  isRecord,
  protectedDiffs,
  SkillhelmError,
  type GrantScope,
  type Json,
  type ResultBlock,
} from '@skillhelm/core';
import type { OpenQuestion } from '@skillhelm/state-journal';
import { reveal, toText } from '../format.ts';
import { buttonsOf, describeCaller, describeOrigin, permissionFacts } from '../forms/authorization.ts';
import { createForm, type Field } from '../forms/form.ts';
import type { Draft } from '../forms/values.ts';

/** An answer that does not fit. Give it back as a surface's `correction`, to show the errors beside what was entered. */
export interface Correction {
  errors: Record<string, string>;
  values: Record<string, unknown>;
}

export type SurfaceReply = { questionId: string; answer: Json } | { correction: Correction };

export interface Surface {
  blocks?: readonly ResultBlock[];
  question?: OpenQuestion;
  correction?: Correction;
  /** The skills that the model follows. An authorization names them if its call belongs to none. */
  activeSkills?: readonly string[];
}

export interface Control {
  key: string;
  kind: Field['kind'] | 'lines' | 'password';
  label: string;
  hint: string;
  /** Text, a tick, or the values of the chosen options. */
  value: string | boolean | string[];
  options: { value: string; label: string }[];
}

export interface FlatForm {
  /** Plain text, to be shown in order above the controls. */
  lines: string[];
  /** The diffs and the arguments to be approved. */
  code: { language: 'diff' | 'json'; text: string }[];
  controls: Control[];
  buttons: { label: string; choice: 'submit' | 'yes' | 'no' | 'decline' | GrantScope; isPrimary: boolean }[];
}

const hints: Partial<Record<Control['kind'], string>> = {
  lines: 'One on each line.',
  json: 'As JSON.',
  file: 'A file cannot be chosen here.',
};

function leavesOf(field: Field, path: string[] = []): { field: Field; label: string }[] {
  if (field.kind !== 'group') return [{ field, label: path.join(' › ') || field.label }];
  return field.fields.flatMap((member) => leavesOf(member, [...path, member.label]));
}

function kindOf({ kind, schema }: Field): Control['kind'] {
  if (kind === 'json' && isRecord(schema.items) && schema.items.type === 'string') return 'lines';
  return kind === 'text' && (schema.writeOnly === true || schema.format === 'password') ? 'password' : kind;
}

function valueOf(field: Field): Control['value'] {
  const { kind, draft } = field;
  if (kind === 'boolean') return draft === true;
  if (kind === 'choice' || kind === 'choices') return Array.isArray(draft) ? draft.map(String) : [];
  if (typeof draft !== 'string') return '';
  return kindOf(field) === 'lines' && draft.startsWith('[')
    ? (JSON.parse(draft) as Json[]).map(toText).join('\n')
    : draft;
}

function toDraft(field: Field, sent: unknown): Draft {
  switch (kindOf(field)) {
    case 'boolean':
      return sent === true;
    case 'choice':
    case 'choices':
      return [sent]
        .flat()
        .filter((place) => typeof place === 'string' && place !== '')
        .map(Number);
    case 'file':
      if (!isRecord(sent) || typeof sent.name !== 'string' || typeof sent.base64 !== 'string') return field.draft;
      return { name: sent.name, mimeType: toText(sent.mimeType as Json), base64: sent.base64 };
    case 'lines': {
      const lines = toText(sent as Json)
        .split(/\r?\n/)
        .filter((line) => line.trim() !== '');
      return lines.length > 0 || field.required ? JSON.stringify(lines) : '';
    }
    default:
      return toText(sent as Json);
  }
}

function linesOf(question: OpenQuestion, activeSkills: Surface['activeSkills']): string[] {
  const { skill, message } = question;
  const asker = skill ? [`Skill: ${reveal(skill.name)} (${describeOrigin(skill)})`] : [];
  if (question.kind !== 'authorize') return [message, ...asker];
  const asked = question.permissions.flatMap((permission) => [
    permission.summary,
    ...Object.values(permissionFacts(permission)),
  ]);
  const caller = skill ? [...asker, skill.digest] : [`Asked by: ${describeCaller(activeSkills)}`];
  return [message, ...caller, ...asked, ...irreversibleReasons(question), `Tool: ${question.tool}`].flatMap((line) =>
    line ? reveal(line) : [],
  );
}

function codeOf(question: OpenQuestion): FlatForm['code'] {
  if (question.kind !== 'authorize') return [];
  return [
    ...protectedDiffs(question).map((diff) => ({ language: 'diff' as const, text: reveal(diff) })),
    { language: 'json', text: reveal(JSON.stringify(question.input, null, 2)) },
  ];
}

function choiceOf(answer: GrantScope | boolean): GrantScope | 'yes' | 'no' {
  if (typeof answer === 'string') return answer;
  return answer ? 'yes' : 'no';
}

export function flattenQuestion(question: OpenQuestion, { correction, activeSkills }: Surface): FlatForm {
  const lines = linesOf(question, activeSkills);
  const buttons = buttonsOf(question)?.map(({ label, answer }, place) => ({
    label,
    choice: choiceOf(answer),
    isPrimary: place === 0,
  }));
  if (buttons) return { lines, code: codeOf(question), controls: [], buttons };

  const form = createForm(question, { listsAsJson: true });
  for (const { field } of correction ? leavesOf(form.getSnapshot().root) : [])
    field.set(toDraft(field, correction?.values[field.key]));
  const errors = new Map(Object.entries(correction?.errors ?? {}));
  const controls = leavesOf(form.getSnapshot().root).map(({ field, label }): Control => {
    const { key, required, description, choices } = field;
    const kind = kindOf(field);
    const hint = [errors.get(key), description, hints[kind]].filter(Boolean).join(' ');
    errors.delete(key);
    const options = choices.map((choice, place) => ({ value: String(place), label: choice.label }));
    return {
      key,
      kind,
      label: required || kind === 'boolean' ? label : `${label} (optional)`,
      hint,
      value: valueOf(field),
      options,
    };
  });
  return {
    lines: [...lines, ...errors.values()],
    code: [],
    controls,
    buttons: [
      { label: 'Submit', choice: 'submit', isPrimary: true },
      { label: 'Decline', choice: 'decline', isPrimary: false },
    ],
  };
}

/** `sent` is a button's context: the question's id, the choice, and each control's value under its key. */
export async function readReply(question: OpenQuestion | undefined, sent: unknown): Promise<SurfaceReply> {
  const { questionId, choice, ...values } = isRecord(sent) ? sent : {};
  if (!question || questionId !== question.id) {
    throw new SkillhelmError('QUESTION_NOT_OPEN', 'This action does not answer the question that is open.', {
      remedy: 'Show the run as it stands now.',
    });
  }
  if (choice === 'decline') return { questionId, answer: null };
  const buttons = buttonsOf(question);
  if (buttons)
    return {
      questionId,
      answer: buttons.find(({ answer }) => choiceOf(answer) === choice)?.answer ?? choice === 'yes',
    };

  const form = createForm(question, { listsAsJson: true });
  for (const { field } of leavesOf(form.getSnapshot().root)) field.set(toDraft(field, values[field.key]));
  const answer = await form.submit();
  if (answer !== undefined) return { questionId, answer };
  return {
    correction: {
      values,
      errors: Object.fromEntries(form.getSnapshot().invalid.map(({ key, error = '' }) => [key, error])),
    },
  };
}

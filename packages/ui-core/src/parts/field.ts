import type { Field as Model } from '../forms/form.ts';
import { button, inputOf } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Attributes, type Child, type ElementView, type Part } from '../view/tree.ts';

const mostRadios = 6;
const longText = 200;
const inputTypes: Record<string, string> = {
  date: 'date',
  time: 'time',
  'date-time': 'datetime-local',
  email: 'email',
  uri: 'url',
  password: 'password',
};

/** Focuses a field after the next paint, when its control exists and its error is there to be read out. */
export function focusField(form: Element | null, key: string): void {
  requestAnimationFrame(() => {
    const field = form?.querySelector(`[data-field="${key}"]`);
    (field?.querySelector<HTMLElement>('input, select, textarea') ?? field?.querySelector('button'))?.focus();
  });
}

const chosenIn = ({ draft }: Model): number[] => (Array.isArray(draft) ? draft : []);

function control(field: Model, shared: Attributes): Child {
  const { kind, schema, draft } = field;
  if (kind === 'file') {
    const onInput = (event: Event): unknown => field.setFile(inputOf(event).files?.[0]);
    return h('input', { ...shared, type: 'file', accept: field.accept.join(',') || undefined, onInput });
  }
  if (kind === 'choice') {
    const onInput = (event: Event): void =>
      field.set(inputOf(event).value === '' ? [] : [Number(inputOf(event).value)]);
    const options = field.choices.map(({ label }, place) => h('option', { value: String(place) }, label));
    const none = h('option', { value: '' }, field.required ? 'Choose…' : 'None');
    return h('select', { ...shared, value: String(chosenIn(field)[0] ?? ''), onInput }, none, options);
  }
  const value = typeof draft === 'string' ? draft : '';
  const typed = { ...shared, value, onInput: (event: Event) => field.set(inputOf(event).value) };
  if (kind === 'json')
    return h('textarea', { ...typed, class: 'sh-input sh-mono', rows: 3, placeholder: 'JSON', spellcheck: 'false' });
  // A one-line control would drop the line breaks of a value that was filled in beforehand.
  const isLong = value.includes('\n') || schema.format === 'textarea' || Number(schema.maxLength) > longText;
  if (kind === 'text' && isLong) return h('textarea', { ...typed, rows: 3 });
  // Not type="number", which hides what was typed when it is not a number. A phone's number pad has no minus.
  const inputmode = kind === 'number' && Number(schema.minimum ?? schema.exclusiveMinimum) >= 0 ? 'decimal' : undefined;
  return h('input', {
    ...typed,
    type: (schema.writeOnly === true ? 'password' : inputTypes[String(schema.format)]) ?? 'text',
    inputmode,
  });
}

function options(field: Model, id: string): Child {
  const chosen = chosenIn(field);
  const isMultiple = field.kind === 'choices';
  return field.choices.map(({ label }, place) => {
    const others = isMultiple ? chosen.filter((other) => other !== place) : [];
    const onInput = (event: Event): void => field.set(inputOf(event).checked ? [...others, place] : others);
    const input = h('input', {
      type: isMultiple ? 'checkbox' : 'radio',
      name: id,
      checked: chosen.includes(place),
      onInput,
    });
    return h('label', { class: 'sh-option' }, input, label);
  });
}

function items(list: Model, formId: string): Child {
  const formOf = (event: Event): Element | null => inputOf(event).closest('form');
  const rows = list.fields.map((item) => {
    const remove = (event: Event): void => {
      focusField(formOf(event), list.key);
      item.remove?.();
    };
    const removeButton = button('Remove', remove, {
      class: 'sh-button sh-quiet',
      'aria-label': `Remove ${item.label}`,
    });
    return h('div', { class: 'sh-item', key: item.key }, part('Field', { field: item, formId }), removeButton);
  });
  const { add } = list;
  const onAdd = add && ((event: Event) => focusField(formOf(event), add()));
  return [h('div', { class: 'sh-items' }, rows), button('Add', onAdd, { 'aria-label': `Add to ${list.label}` })];
}

export const Field: Part<PartProps['Field']> = {
  view({ field, formId }): ElementView {
    const { kind, required, description, error } = field;
    const id = `${formId}-${field.key}`;
    const label = [field.label, !required && kind !== 'boolean' && h('span', { class: 'sh-muted' }, ' (optional)')];
    const hintText = description ?? (field.accept.join(', ') || undefined);
    const hint = hintText && h('p', { class: 'sh-hint', id: `${id}-hint` }, hintText);
    const problem = error && h('p', { class: 'sh-error', id: `${id}-error` }, error);
    const described = {
      'aria-describedby': [hint && `${id}-hint`, problem && `${id}-error`].filter(Boolean).join(' ') || undefined,
    };
    const frame = { class: `sh-field sh-field-${kind}`, 'data-field': field.key };
    const fieldset = (content: Child): ElementView =>
      h('fieldset', { ...frame, ...described }, h('legend', {}, label), hint, content, problem);

    if (kind === 'group')
      return fieldset(field.fields.map((member) => part('Field', { field: member, formId }, member.key)));
    if (kind === 'list') return fieldset(items(field, formId));
    // A radio cannot be cleared, so an optional choice is a list with "None".
    if (kind === 'choices' || (kind === 'choice' && required && field.choices.length <= mostRadios))
      return fieldset(h('div', { class: 'sh-options' }, options(field, id)));

    const shared = { id, ...described, 'aria-invalid': error ? 'true' : undefined };
    if (kind === 'boolean') {
      const onInput = (event: Event): void => field.set(inputOf(event).checked);
      const box = h('input', { ...shared, type: 'checkbox', checked: field.draft === true, onInput });
      return h('div', frame, h('label', { class: 'sh-option' }, box, label), hint, problem);
    }
    return h(
      'div',
      frame,
      h('label', { for: id }, label),
      hint,
      control(field, { ...shared, class: 'sh-input', required }),
      problem,
    );
  },
};

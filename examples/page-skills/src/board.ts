// The app itself, which knows nothing of agents.
import { byId, element } from '../../shared/dom.ts';

export const columns = ['doing', 'review', 'done'] as const;
export type Column = (typeof columns)[number];

export interface Card {
  id: number;
  title: string;
  column: Column;
  approvals: number;
  blocked: boolean;
}

export const cards: Card[] = [
  { id: 41, title: 'Export invoices as PDF', column: 'doing', approvals: 0, blocked: false },
  { id: 38, title: 'Remember the last filter', column: 'review', approvals: 2, blocked: false },
  { id: 39, title: 'Move search to the new index', column: 'review', approvals: 3, blocked: true },
  { id: 40, title: 'Dark mode for settings', column: 'review', approvals: 1, blocked: false },
  { id: 35, title: 'Fix the date picker in Safari', column: 'done', approvals: 2, blocked: false },
];

export const freeze = byId('freeze') as HTMLInputElement;

/** Gives the reason if the card cannot move. */
export function moveCard(id: number, column: Column): string | undefined {
  const card = cards.find((each) => each.id === id);
  if (!card) return `There is no card ${id}.`;
  if (!columns.includes(column)) return `The columns are ${columns.join(', ')}.`;
  if (column === 'done' && freeze.checked) return 'Nothing moves to done during a release freeze.';
  card.column = column;
  showBoard();
  return undefined;
}

function moveButton({ id, column }: Card, step: -1 | 1): HTMLElement[] {
  const to = columns[columns.indexOf(column) + step];
  if (!to) return [];
  const properties = {
    ariaLabel: `Move card ${id} to ${to}`,
    disabled: to === 'done' && freeze.checked,
    onclick: () => moveCard(id, to),
  };
  return [element('button', properties, step === 1 ? '→' : '←')];
}

function cardView(card: Card): HTMLElement {
  const facts = element('span', {}, `#${card.id} · ${card.approvals} approval${card.approvals === 1 ? '' : 's'}`);
  const flags = card.blocked ? [element('mark', {}, 'blocked')] : [];
  const footer = element('footer', {}, facts, ...moveButton(card, -1), ...moveButton(card, 1));
  return element('article', {}, element('h3', {}, card.title, ...flags), footer);
}

export function showBoard(): void {
  const columnView = (column: Column): HTMLElement =>
    element(
      'section',
      { id: column },
      element('h2', {}, column),
      ...cards.filter((card) => card.column === column).map(cardView),
    );
  byId('board').replaceChildren(...columns.map(columnView));
}

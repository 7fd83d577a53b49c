import { formatNumber } from '@skillhelm/ui-core/internal';
import { useState, type ReactNode } from 'react';
import type { Page } from '../../src/contract.ts';
import { pageOf } from '../../src/paging.ts';

export interface Column<Item> {
  title: string;
  cell: (item: Item) => ReactNode;
  /** `main` takes the spare width, and heads the row on a narrow screen. */
  kind?: 'main' | 'prose' | 'number' | 'actions';
}

interface TableProps<Item> {
  label: string;
  columns: Column<Item>[];
}

export function Pager({ page, onStart }: { page: Page<unknown>; onStart: (start: number) => void }): ReactNode {
  const { start, size, total } = page;
  if (total <= size) return null;
  const end = Math.min(start + size, total);
  const step = (label: string, to: number, isPossible: boolean): ReactNode => (
    <button
      type="button"
      className="sh-button sh-quiet"
      aria-disabled={!isPossible}
      onClick={() => isPossible && onStart(to)}
    >
      {label}
    </button>
  );
  return (
    <div className="sh-pager">
      <span role="status">{`${formatNumber(start + 1)}–${formatNumber(end)} of ${formatNumber(total)}`}</span>
      {step('Previous', Math.max(start - size, 0), start > 0)}
      {step('Next', end, end < total)}
    </div>
  );
}

/** One page of a list that the server holds. */
export function PagedTable<Item>(
  props: TableProps<Item> & { page: Page<Item>; onStart: (start: number) => void },
): ReactNode {
  const { label, columns, page, onStart } = props;
  return (
    <div>
      <div className="card table">
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, kind }) => (
                <th key={title} scope="col" className={kind}>
                  {kind === 'actions' ? <span className="sh-unseen">{title}</span> : title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.items.map((item, place) => (
              <tr key={page.start + place}>
                {columns.map(({ title, kind, cell }) => (
                  <td key={title} className={kind} data-label={title}>
                    {cell(item)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} onStart={onStart} />
    </div>
  );
}

export function usePage<Item>(
  items: readonly Item[],
  size?: number,
): { page: Page<Item>; onStart: (start: number) => void } {
  const [start, onStart] = useState(0);
  return { page: pageOf(items, start, size), onStart };
}

export function Table<Item>({ items, ...props }: TableProps<Item> & { items: readonly Item[] }): ReactNode {
  return <PagedTable {...props} {...usePage(items)} />;
}

import type { ReactNode } from 'react';
import type { SortDirection } from '#domain/platform/vocabulary.ts';

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  /** Makes its heading sort the list. */
  sortField?: string;
  /** Too long for a dense row, so only the side panel shows it. */
  isPanelOnly?: boolean;
}

/** What a table needs to know of its rows, beside its columns. */
export interface RowParts<Row> {
  /** The first column, which names the row. */
  name: Pick<Column<Row>, 'label' | 'sortField'> & {
    of: (row: Row) => string;
    href?: (row: Row) => string;
    picture?: (row: Row) => ReactNode;
  };
  columns: readonly Column<Row>[];
  /** Buttons, in the row and in its side panel. */
  actions?: (row: Row) => ReactNode;
}

export interface TableSearch {
  page: number;
  pageSize: number;
  sortField: string;
  sortDirection?: SortDirection;
}

import type { ReactNode } from 'react';
import type { SortDirection } from '#domain/platform/vocabulary.ts';

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  /** Makes its heading sort the list. */
  sortField?: string;
  /** Too long for a dense row, so only the side panel shows it. */
  isPanelOnly?: boolean;
  /** For what the side panel's `details` show in full. */
  isRowOnly?: boolean;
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
  /** Rarer buttons, which only the side panel has. */
  panelActions?: (row: Row) => ReactNode;
  /** What the side panel shows below the buttons. */
  details?: (row: Row) => ReactNode;
}

export interface TableSearch {
  page: number;
  pageSize: number;
  sortField: string;
  sortDirection?: SortDirection;
}

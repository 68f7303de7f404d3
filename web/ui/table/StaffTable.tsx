import { Card, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { type ReactNode, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Results } from '../lists/Results.tsx';
import { Selection } from '../lists/selection.tsx';
import { BodyRow } from './BodyRow.tsx';
import type { RowParts, TableSearch } from './column.ts';
import { HeadCell } from './HeadCell.tsx';
import { PageSize } from './PageSize.tsx';
import { SidePanel } from './SidePanel.tsx';
import { TABLE_STYLE } from './style.ts';

interface StaffTableProps<Row> extends RowParts<Row> {
  /** Names the table for screen readers. */
  label: string;
  rows: readonly Row[];
  totalCount: number;
  search: TableSearch;
  /** For a list that keeps its page and page size elsewhere than in search values of those names. */
  onPaging?: (paging: { page: number; pageSize: number }) => void;
  empty: string;
}

/** A row by its id or, on the way to another page, by the end at which that page is entered. */
type Opened = { id: string } | { page: number; at: 0 | -1; from: string };

/** A list that staff work through. Inside a `BulkList`, its rows can be selected. */
export function StaffTable<Row extends { id: string }>({
  label,
  rows,
  totalCount,
  search,
  onPaging,
  empty,
  ...parts
}: StaffTableProps<Row>): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const isSelectable = use(Selection) !== null;
  const { page, pageSize } = search;
  const goTo = onPaging ?? setSearch;
  const columns = parts.columns.filter(({ isPanelOnly }) => !isPanelOnly);

  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened && 'page' in opened && opened.page === page)
    setOpened({ id: rows.at(opened.at)?.id ?? '' });
  const index = rows.findIndex(
    ({ id }) => opened && id === ('id' in opened ? opened.id : opened.from),
  );
  const shown = rows[index];
  // A row that a decision has taken off the list closes its panel, and must not open it if it returns.
  if (opened && 'id' in opened && !shown) setOpened(null);

  function step(by: -1 | 1, from: string): void {
    const next = rows[index + by];
    setOpened(next ? { id: next.id } : { page: page + by, at: by === 1 ? 0 : -1, from });
    if (!next) goTo({ page: page + by, pageSize });
  }

  return (
    <Results
      totalCount={totalCount}
      search={search}
      empty={empty}
      onPage={onPaging && ((next) => onPaging({ page: next, pageSize }))}
      beside={<PageSize value={pageSize} onChange={(size) => goTo({ page: 1, pageSize: size })} />}
    >
      <Card sx={{ overflowX: 'auto' }}>
        <Table size="small" aria-label={label} sx={TABLE_STYLE}>
          <TableHead>
            <TableRow>
              {isSelectable && <TableCell component="td" />}
              {[parts.name, ...columns].map((column, at) => (
                <HeadCell
                  key={at}
                  label={column.label}
                  sortField={column.sortField}
                  search={search}
                />
              ))}
              <TableCell align="right">{t('table.actions')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row) => (
              <BodyRow
                key={row.id}
                {...parts}
                columns={columns}
                row={row}
                isOpen={row === shown}
                onOpen={() => setOpened({ id: row.id })}
              />
            ))}
          </TableBody>
        </Table>
      </Card>
      {shown && (
        <SidePanel
          {...parts}
          row={shown}
          position={(page - 1) * pageSize + index + 1}
          totalCount={totalCount}
          onStep={(by) => step(by, shown.id)}
          onClose={() => setOpened(null)}
        />
      )}
    </Results>
  );
}

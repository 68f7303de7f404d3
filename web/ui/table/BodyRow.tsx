import DetailsIcon from '@mui/icons-material/ChevronRight';
import { IconButton, Link, Stack, TableCell, TableRow } from '@mui/material';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { RowTitle } from '../lists/row-title.ts';
import { Selection } from '../lists/selection.tsx';
import { Actions } from '../Page.tsx';
import type { RowParts } from './column.ts';

interface BodyRowProps<Row> extends RowParts<Row> {
  row: Row;
  isOpen: boolean;
  onOpen: () => void;
}

export function BodyRow<Row extends { id: string }>({
  row,
  name,
  columns,
  actions,
  isOpen,
  onOpen,
}: BodyRowProps<Row>): ReactNode {
  const { t } = useTranslation();
  const selection = use(Selection);
  const title = name.of(row);
  return (
    <TableRow hover selected={isOpen}>
      {selection && (
        <TableCell>
          <selection.Checkbox id={row.id} label={title} />
        </TableCell>
      )}
      <TableCell component="th" scope="row">
        <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
          {name.picture?.(row)}
          {name.href ? (
            <Link href={name.href(row)} color="inherit" underline="hover">
              {title}
            </Link>
          ) : (
            title
          )}
        </Stack>
      </TableCell>
      {columns.map(({ label, cell }, at) => (
        <TableCell key={at} data-label={label}>
          {cell(row)}
        </TableCell>
      ))}
      <TableCell>
        <Stack
          direction="row"
          spacing={0.5}
          sx={{
            justifyContent: { xs: 'space-between', md: 'end' },
            alignItems: 'center',
            '& > .MuiStack-root': { justifyContent: { md: 'end' } },
          }}
        >
          <RowTitle value={title}>
            <Actions>{actions?.(row)}</Actions>
          </RowTitle>
          <IconButton
            size="small"
            aria-label={t('table.details', { name: title })}
            aria-haspopup="dialog"
            onClick={onOpen}
          >
            <DetailsIcon />
          </IconButton>
        </Stack>
      </TableCell>
    </TableRow>
  );
}

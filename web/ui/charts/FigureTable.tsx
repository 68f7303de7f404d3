import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useFigure } from './useFigure.ts';

/* oxlint-disable react/no-array-index-key -- a cell has only its position. */

interface FigureTableProps {
  title: string;
  headings: readonly string[];
  rows: readonly (readonly [label: string, ...values: (number | null)[]])[];
  /** Shades each figure by its share of this. */
  largest?: number;
}

const shade = (share: number): string =>
  `color-mix(in srgb, var(--mui-palette-primary-main) ${Math.round(35 * share)}%, transparent)`;

const CELLS = {
  '& th, & td': { px: 1, borderColor: 'divider', overflowWrap: 'normal' },
  '& thead th': { verticalAlign: 'bottom', lineHeight: 1.25, fontSize: 13 },
  '& tr > :first-of-type:is(th)': { position: 'sticky', left: 0, bgcolor: 'background.paper' },
};

/** Rows of figures under their labels. A wide one scrolls, by keyboard too. */
export function FigureTable({ title, headings, rows, largest }: FigureTableProps): ReactNode {
  const format = useFigure();
  return (
    <TableContainer role="group" aria-label={title} tabIndex={0}>
      <Table size="small" aria-label={title} sx={CELLS}>
        <TableHead>
          <TableRow>
            {headings.map((heading, index) => (
              <TableCell key={index} align={index > 0 ? 'right' : 'left'}>
                {heading}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(([label, ...values], row) => (
            <TableRow key={row}>
              <TableCell component="th" scope="row">
                {label}
              </TableCell>
              {values.map((value, column) => (
                <TableCell
                  key={column}
                  align="right"
                  style={largest && value ? { background: shade(value / largest) } : undefined}
                >
                  {format(value)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

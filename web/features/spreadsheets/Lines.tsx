import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';

export function Lines({
  headings,
  lines,
}: {
  headings: string[];
  lines: (string | number | null | undefined)[][];
}): ReactNode {
  return (
    <TableContainer tabIndex={0} sx={{ maxHeight: 280 }}>
      <Table size="small" stickyHeader sx={{ overflowWrap: 'break-word' }}>
        <TableHead>
          <TableRow>
            {headings.map((heading) => (
              <TableCell key={heading}>{heading}</TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {lines.map((cells) => (
            <TableRow key={cells.join()}>
              {headings.map((heading, index) => (
                <TableCell key={heading}>{cells[index]}</TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

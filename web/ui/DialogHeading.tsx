import { DialogTitle, Typography } from '@mui/material';
import { type ReactNode, use } from 'react';
import { RowTitle } from './lists/row-title.ts';

/** A dialog hides the row that opened it, so it says which one it is about. */
export function DialogHeading({ title }: { title: string }): ReactNode {
  const rowTitle = use(RowTitle);
  return (
    <DialogTitle>
      {title}
      {rowTitle && !title.includes(rowTitle) && (
        <Typography
          component="span"
          color="textSecondary"
          sx={{ display: 'block', letterSpacing: 'normal', overflowWrap: 'anywhere' }}
        >
          {rowTitle}
        </Typography>
      )}
    </DialogTitle>
  );
}

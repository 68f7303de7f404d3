import { Box, Card, Link, Stack, Typography } from '@mui/material';
import { type ReactNode, use } from 'react';
import { Actions } from '../Page.tsx';
import { RowTitle } from './row-title.ts';
import { Selection } from './selection.tsx';

/** Rows that wrap, in place of a table that would scroll sideways on a phone. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return (
    <Card
      component="ul"
      sx={{
        m: 0,
        p: 0,
        listStyle: 'none',
        '& > li + li': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      {children}
    </Card>
  );
}

interface RowProps {
  title: string;
  /** The title with markup. */
  shownTitle?: ReactNode;
  href?: string;
  /** Gives the row a checkbox, inside a `BulkList`. */
  selectId?: string;
  /** Short facts under the title. Empty ones are left out. */
  details: (string | false | null | undefined)[];
  picture?: ReactNode;
  status?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Three buttons then fit on one line of a phone. */
const SMALL_BUTTONS = {
  '@media (width < 600px)': {
    '& .MuiButton-root': { minWidth: 0, fontSize: 13 },
    '& .MuiButton-text': { px: 0.5 },
    '& .MuiButton-outlined': { px: 1.25 },
  },
};

export function Row({
  title,
  shownTitle = title,
  href,
  selectId,
  details,
  picture,
  status,
  actions,
  children,
}: RowProps): ReactNode {
  const selection = use(Selection);
  return (
    <Stack component="li" spacing={1.5} sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Stack direction="row" spacing={2} sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
        {selectId && selection && <selection.Checkbox id={selectId} label={title} />}
        {picture}
        <Box sx={{ flex: '1 1 200px' }}>
          <Typography variant="h3">
            {href ? (
              <Link href={href} color="inherit" underline="hover">
                {shownTitle}
              </Link>
            ) : (
              shownTitle
            )}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {details.filter(Boolean).join(' · ')}
          </Typography>
        </Box>
        <Stack
          direction="row"
          sx={{
            flexWrap: 'wrap',
            alignItems: 'center',
            gap: '14px 8px',
            '&:empty': { display: 'none' },
            ...SMALL_BUTTONS,
          }}
        >
          {status}
          {/* Kept together, so that a phone does not part Approve from Reject. */}
          {actions && (
            <RowTitle value={title}>
              <Actions>{actions}</Actions>
            </RowTitle>
          )}
        </Stack>
      </Stack>
      {children}
    </Stack>
  );
}

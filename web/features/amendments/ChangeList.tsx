import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface ShownChange {
  readonly field: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** How an item's fields, and the entries of their values, are put to a reader. */
export interface FieldWording {
  label: (field: string) => string;
  value: (field: string, text: string) => ReactNode;
}

/** Each changed field, before and after, side by side where there is room. */
export function ChangeList({
  changes,
  wording,
}: {
  changes: readonly ShownChange[];
  wording: FieldWording;
}): ReactNode {
  const { t } = useTranslation('amendments');
  const side = (change: ShownChange, name: 'before' | 'after'): ReactNode => (
    <Box
      sx={{
        flex: '1 1 200px',
        minWidth: 0,
        pl: 1.5,
        borderLeft: 3,
        borderColor: name === 'after' ? 'success.main' : 'divider',
        whiteSpace: 'pre-line',
      }}
    >
      <Typography variant="body2" color="textSecondary">
        {t(name)}
      </Typography>
      {change[name].length === 0 && <i>{t('unset')}</i>}
      {change[name].map((text, index) => (
        <div key={index}>{wording.value(change.field, text)}</div>
      ))}
    </Box>
  );
  return (
    <Stack component="dl" spacing={2} sx={{ m: 0 }}>
      {changes.map((change) => (
        <div key={change.field}>
          <Typography component="dt" sx={{ fontWeight: 650, mb: 0.5 }}>
            {wording.label(change.field)}
          </Typography>
          <Stack component="dd" direction="row" spacing={1.5} sx={{ m: 0, flexWrap: 'wrap' }}>
            {side(change, 'before')}
            {side(change, 'after')}
          </Stack>
        </div>
      ))}
    </Stack>
  );
}

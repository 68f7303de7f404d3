import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FigureTable } from './FigureTable.tsx';
import type { ChartRow } from './rows.ts';
import { useFigure } from './useFigure.ts';

const Plot = lazy(async () => ({ default: (await import('./Plot.tsx')).Plot }));

const FIRST_BARS = 12;

const BESIDE_BARS = {
  display: 'grid',
  gridAutoRows: '1fr',
  maxWidth: '50%',
  typography: 'body2',
  lineHeight: 1.2,
  '& > *': { display: 'flex', alignItems: 'center', minHeight: 30, py: 0.25 },
};

/** Text that wraps, where an axis would shorten it. Equal rows keep each at its bar. */
function BesideBars({ texts, align }: { texts: string[]; align: 'start' | 'end' }): ReactNode {
  return (
    <Box sx={[BESIDE_BARS, { justifyItems: align, flexShrink: align === 'end' ? 0 : 1 }]}>
      {texts.map((text, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- two rows may have one text.
        <div key={index}>{text}</div>
      ))}
    </Box>
  );
}

interface ChartProps {
  title: string;
  /** Of its table's two columns. */
  headings: [label: string, value: string];
  rows: readonly ChartRow[];
  /** Puts the rows along the x axis. */
  isOverTime?: boolean;
}

/** A bar chart, and the same figures as a table. The screen needs the `charts` texts. */
export function Chart({ title, headings, rows, isOverTime = false }: ChartProps): ReactNode {
  const { t } = useTranslation('charts');
  const format = useFigure();
  const [showsAll, setShowsAll] = useState(false);
  const drawn = isOverTime || showsAll ? rows : rows.slice(0, FIRST_BARS);
  return (
    <Stack spacing={1}>
      <Box aria-hidden sx={{ display: 'flex', gap: 1.5, minHeight: isOverTime ? 260 : 0 }}>
        {!isOverTime && <BesideBars align="start" texts={drawn.map(({ label }) => label)} />}
        <Box sx={{ position: 'relative', flex: 1 }}>
          <Box sx={{ position: 'absolute', inset: 0 }}>
            <Suspense fallback={<Skeleton variant="rounded" height="100%" />}>
              <Plot rows={drawn} isOverTime={isOverTime} format={format} />
            </Suspense>
          </Box>
        </Box>
        {!isOverTime && <BesideBars align="end" texts={drawn.map(({ value }) => format(value))} />}
      </Box>
      {drawn.length < rows.length && (
        <Button size="small" onClick={() => setShowsAll(true)} sx={{ alignSelf: 'start' }}>
          {t('drawAll', { drawn: drawn.length, total: rows.length })}
        </Button>
      )}
      <details>
        <Typography
          component="summary"
          variant="body2"
          color="textSecondary"
          sx={{ cursor: 'pointer', py: 0.5 }}
        >
          {t('asTable')}
        </Typography>
        <FigureTable
          title={title}
          headings={headings}
          rows={rows.map(({ label, value }) => [label, value])}
        />
      </details>
    </Stack>
  );
}

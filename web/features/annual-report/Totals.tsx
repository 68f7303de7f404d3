import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Measure, MEASURES } from '#domain/annual-report/vocabulary.ts';
import { useFigure } from '#web/ui/charts/useFigure.ts';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(250px, 100%), 1fr))',
  gap: 2,
  p: 0,
};

export function Totals({ figures }: { figures: Record<Measure, number> }): ReactNode {
  const { t } = useTranslation('annualReport');
  const format = useFigure();
  return (
    <Box component="ul" aria-label={t('totals')} sx={GRID}>
      {MEASURES.map((measure) => (
        <Card key={measure} component="li" sx={{ p: { xs: 2, sm: 2.5 } }}>
          <Typography sx={{ fontWeight: 650 }}>{t(`measures.${measure}`)}</Typography>
          <Typography color="primary" sx={{ fontSize: 36, fontWeight: 800, lineHeight: 1.3 }}>
            {format(figures[measure])}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {t(`meanings.${measure}`)}
          </Typography>
        </Card>
      ))}
    </Box>
  );
}

import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sdgColours, sdgNumber, SDGS } from '#domain/sdgs/vocabulary.ts';

const TILE = {
  flexDirection: 'column',
  alignItems: 'start',
  justifyContent: 'start',
  gap: 0.5,
  p: 1.5,
  borderRadius: 1,
  typography: 'body2',
  fontWeight: 700,
};

/** The seventeen goals, each leading to its activities. */
export function Goals(): ReactNode {
  const { t } = useTranslation(['site', 'vocabulary']);
  return (
    <Stack component="section" spacing={2.5}>
      <Typography variant="h2">{t('home.goals')}</Typography>
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(170px, 45%), 1fr))',
        }}
      >
        {SDGS.map((sdg) => (
          <ButtonBase
            key={sdg}
            href={`/activities?sDGs=${sdg}`}
            sx={TILE}
            style={{ background: sdgColours(sdg).background, color: sdgColours(sdg).text }}
          >
            <Box component="span" sx={{ fontSize: 24, fontWeight: 800 }}>
              {sdgNumber(sdg)}
            </Box>
            {t(`vocabulary:sdg.${sdg}`)}
          </ButtonBase>
        ))}
      </Box>
    </Stack>
  );
}

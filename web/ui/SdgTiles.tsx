import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inGoalOrder, type Sdg, sdgColours, sdgNumber } from '#domain/sdgs/vocabulary.ts';

export function SdgTile({ sdg, size = 28 }: { sdg: Sdg; size?: number }): ReactNode {
  const { t } = useTranslation('vocabulary');
  const { background, text } = sdgColours(sdg);
  const label = t('goal', { number: sdgNumber(sdg), name: t(`sdg.${sdg}`) });
  return (
    <Box
      role="img"
      aria-label={label}
      title={label}
      sx={{
        display: 'grid',
        placeItems: 'center',
        flex: 'none',
        width: size,
        height: size,
        borderRadius: '6px',
        fontSize: size * 0.46,
        fontWeight: 800,
      }}
      style={{ background, color: text }}
    >
      {sdgNumber(sdg)}
    </Box>
  );
}

export function SdgTiles({ sdgs }: { sdgs: readonly Sdg[] }): ReactNode {
  return (
    <Stack direction="row" spacing={0.5} sx={{ flexWrap: 'wrap' }}>
      {inGoalOrder(sdgs).map((sdg) => (
        <SdgTile key={sdg} sdg={sdg} />
      ))}
    </Stack>
  );
}

export function SdgList({ sdgs }: { sdgs: readonly Sdg[] }): ReactNode {
  const { t } = useTranslation('vocabulary');
  return (
    <Stack spacing={1}>
      {inGoalOrder(sdgs).map((sdg) => (
        <Stack key={sdg} direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <SdgTile sdg={sdg} size={32} />
          <Typography aria-hidden variant="body2" sx={{ fontWeight: 550 }}>
            {t(`sdg.${sdg}`)}
          </Typography>
        </Stack>
      ))}
    </Stack>
  );
}

import { Box, Button, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sdgColours, SDGS } from '#domain/sdgs/vocabulary.ts';
import { NIGHT } from '#domain/sharing/cover-art.ts';
import { Actions, FILLING_BUTTONS } from '#web/ui/Page.tsx';

/** The seventeen goals as petals around one centre. */
function Rosette({ logoUrl = '/icon.svg' }: { logoUrl?: string }): ReactNode {
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox="-100 -100 200 200"
      sx={{ display: { xs: 'none', md: 'block' }, width: 380, flex: 'none' }}
    >
      {SDGS.map((sdg, index) => (
        <path
          key={sdg}
          d="M0-38C16-56 16-80 0-98C-16-80-16-56 0-38"
          fill={sdgColours(sdg).background}
          transform={`rotate(${(360 * index) / SDGS.length})`}
        />
      ))}
      <image href={logoUrl} x={-22} y={-22} width={44} height={44} />
    </Box>
  );
}

interface HeroProps {
  logoUrl?: string;
  figures: [count: number, label: string][];
}

export function Hero({ logoUrl, figures }: HeroProps): ReactNode {
  const { t } = useTranslation('site');
  return (
    <Box
      sx={{
        color: '#fff',
        background: `linear-gradient(120deg, ${NIGHT}, var(--hero-glow, #232f8f))`,
      }}
    >
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 6, py: { xs: 4, md: 9 } }}>
        <Stack spacing={3} sx={{ flex: 1, ...FILLING_BUTTONS }}>
          <Typography
            variant="h1"
            sx={{
              fontSize: 'clamp(2rem, 1.2rem + 3.4vw, 3.4rem)',
              lineHeight: 1.1,
              textWrap: 'balance',
            }}
          >
            {t('home.headline')}
          </Typography>
          <Typography sx={{ maxWidth: 560, fontSize: { sm: 18 }, color: '#d4d9ff' }}>
            {t('home.pitch')}
          </Typography>
          <Actions>
            <Button size="large" variant="contained" color="secondary" href="/activities">
              {t('home.findActivity')}
            </Button>
            <Button size="large" variant="outlined" color="inherit" href="/communities">
              {t('home.joinCommunity')}
            </Button>
          </Actions>
          <Stack direction="row" spacing={{ xs: 3, sm: 5 }} sx={{ pt: 2, overflowWrap: 'normal' }}>
            {figures.map(([count, label]) => (
              <Typography key={label} variant="body2" sx={{ color: '#d4d9ff' }}>
                <Box component="b" sx={{ display: 'block', fontSize: 28, color: '#fff' }}>
                  {count}
                </Box>{' '}
                {label}
              </Typography>
            ))}
          </Stack>
        </Stack>
        <Rosette logoUrl={logoUrl} />
      </Container>
    </Box>
  );
}

import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { NIGHT } from '#domain/sharing/cover-art.ts';
import type { Award_assertion$key } from '#web/__generated__/Award_assertion.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';

const fragment = graphql`
  fragment Award_assertion on Assertion {
    name
    imageUrl
    recipientName
    awardingBody
    issuedOn
    ectsCredits
  }
`;

const STAGE = {
  mb: 3,
  p: { xs: 3, md: 6 },
  borderRadius: 2,
  alignItems: 'center',
  textAlign: { xs: 'center', md: 'start' },
  color: '#fff',
  bgcolor: NIGHT,
};
const GLOW = `radial-gradient(circle at 18% 30%, var(--hero-glow, #232f8f), ${NIGHT} 75%)`;
const QUIET = '#d4d9ff';

interface AwardProps {
  assertion: Award_assertion$key;
  /** Said in the award itself when it no longer holds, so that no picture of it can mislead. */
  flaw?: string;
}

/** The badge and its holder. */
export function Award({ assertion, flaw }: AwardProps): ReactNode {
  const { t, i18n } = useTranslation('assertions');
  const zone = useReaderZone();
  const { name, imageUrl, recipientName, awardingBody, issuedOn, ectsCredits } = useFragment(
    fragment,
    assertion,
  );
  const credits = ectsCredits && `${ectsCredits.toLocaleString(i18n.language)} ECTS`;
  return (
    <Stack
      direction={{ xs: 'column', md: 'row' }}
      spacing={{ xs: 2, md: 6 }}
      sx={[STAGE, !flaw && { backgroundImage: GLOW }]}
    >
      <Box
        sx={{
          display: 'flex',
          // Badges are drawn for white paper.
          p: 2,
          bgcolor: '#fff',
          borderRadius: 3,
          filter: flaw && 'grayscale(1)',
          '& img': { width: { xs: 160, md: 248 }, height: { xs: 160, md: 248 } },
        }}
      >
        <BadgeImage url={imageUrl} size={248} isLeading />
      </Box>
      <div>
        {flaw && (
          <Typography variant="overline" color="secondary" sx={{ fontSize: 16 }}>
            {flaw}
          </Typography>
        )}
        <Typography variant="h1" sx={{ textWrap: 'balance' }}>
          {name}
        </Typography>
        <Typography sx={{ mt: 3, color: QUIET }}>{t('awardedTo')}</Typography>
        <Typography
          sx={{
            fontSize: 'clamp(1.9rem, 1.2rem + 3vw, 3.2rem)',
            fontWeight: 800,
            lineHeight: 1.15,
            letterSpacing: '-0.02em',
          }}
        >
          {recipientName}
        </Typography>
        <Typography sx={{ mt: 2, color: QUIET }}>
          {[awardingBody, formatDay(issuedOn, zone), credits].filter(Boolean).join(' · ')}
        </Typography>
      </div>
    </Stack>
  );
}

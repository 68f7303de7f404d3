import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { AssertionCard_assertion$key } from '#web/__generated__/AssertionCard_assertion.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { SdgTiles } from '#web/ui/SdgTiles.tsx';
import { StandingChip } from './StandingChip.tsx';

const fragment = graphql`
  fragment AssertionCard_assertion on Assertion {
    id
    name
    imageUrl
    awardingBody
    issuedOn
    grades {
      sdg
    }
    ...StandingChip_assertion
  }
`;

export function AssertionCard({
  assertion,
  children,
}: {
  assertion: AssertionCard_assertion$key;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('assertions');
  const zone = useReaderZone();
  const data = useFragment(fragment, assertion);
  const picture = (
    <Box sx={{ display: 'grid', placeItems: 'center', py: 3, bgcolor: 'action.hover' }}>
      <BadgeImage url={data.imageUrl} size={132} />
      <Box sx={{ position: 'absolute', top: 12, left: 12 }}>
        <StandingChip assertion={data} />
      </Box>
    </Box>
  );
  return (
    <LinkCard
      href={`/badge/${data.id}`}
      title={data.name}
      summary={data.awardingBody}
      picture={picture}
    >
      <Typography variant="body2">
        {t('issuedOn')} {formatDay(data.issuedOn, zone)}
      </Typography>
      <SdgTiles sdgs={data.grades.map(({ sdg }) => sdg)} />
      {children}
    </LinkCard>
  );
}

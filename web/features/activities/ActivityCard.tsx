import HostIcon from '@mui/icons-material/AccountBalanceOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import LanguageIcon from '@mui/icons-material/TranslateOutlined';
import CreditsIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityCard_activity$key } from '#web/__generated__/ActivityCard_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { Marked } from '#web/ui/Marked.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Availability } from './Availability.tsx';
import { TypeArt } from './TypeArt.tsx';

const fragment = graphql`
  fragment ActivityCard_activity on Activity {
    id
    title
    shortDescription
    offerType
    participationMode
    periodStartDate
    periodEndDate
    ectsCredits
    languages
    thumbnailImage {
      url
    }
    provider {
      name
      city
    }
    ...Availability_activity
  }
`;

const LINE = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.75,
  '& svg': { fontSize: 17, color: 'text.secondary' },
};

/** One line whatever its length, so that the deadlines of a row of cards line up. */
function Fact({ children }: { children: string }): ReactNode {
  return (
    <Typography variant="body2" noWrap title={children}>
      <Marked>{children}</Marked>
    </Typography>
  );
}

export function ActivityCard({
  activity,
  children,
}: {
  activity: ActivityCard_activity$key;
  children?: ReactNode;
}): ReactNode {
  const { t, i18n } = useTranslation('activities');
  const { label } = useLabels();
  const data = useFragment(fragment, activity);
  const { participationMode: mode, ectsCredits, languages, provider } = data;
  const place = [mode !== 'Remote' && provider?.city, mode && label('participationMode', mode)];
  return (
    <LinkCard
      href={`/activities/${data.id}`}
      title={data.title}
      overline={formatDateRange(data.periodStartDate, data.periodEndDate)}
      summary={data.shortDescription}
      picture={<TypeArt type={data.offerType} imageUrl={data.thumbnailImage?.url} />}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: 0.5,
          '& > div': { ...LINE, minHeight: 20 },
        }}
      >
        <div>
          <PlaceIcon />
          <Fact>{place.filter(Boolean).join(' · ')}</Fact>
        </div>
        <div>
          <HostIcon />
          <Fact>{provider?.name ?? ''}</Fact>
        </div>
        <div>
          {!!ectsCredits && (
            <>
              <CreditsIcon />
              <Typography variant="body2" sx={{ flex: 'none', mr: 0.75, fontWeight: 700 }}>
                {t('credits', { credits: ectsCredits.toLocaleString(i18n.language) })}
              </Typography>
            </>
          )}
          {languages.length > 0 && <LanguageIcon />}
          <Fact>{languages.map((each) => label('language', each)).join(', ')}</Fact>
        </div>
      </Box>
      <Availability activity={data} isBrief />
      {children}
    </LinkCard>
  );
}

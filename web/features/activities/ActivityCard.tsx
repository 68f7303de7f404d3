import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ActivityCard_activity$key } from '#web/__generated__/ActivityCard_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Availability } from './Availability.tsx';

const fragment = graphql`
  fragment ActivityCard_activity on Activity {
    id
    title
    shortDescription
    offerType
    participationMode
    sdgs
    periodStartDate
    periodEndDate
    thumbnailImage {
      url
    }
    provider {
      name
    }
    ...Availability_activity
  }
`;

export function ActivityCard({ activity }: { activity: ActivityCard_activity$key }): ReactNode {
  const { label } = useLabels();
  const data = useFragment(fragment, activity);
  const { id, offerType, participationMode } = data;
  return (
    <LinkCard
      href={`/activities/${id}`}
      title={data.title}
      overline={[
        offerType && label('offerType', offerType),
        participationMode && label('participationMode', participationMode),
      ]
        .filter(Boolean)
        .join(' · ')}
      summary={data.shortDescription}
      picture={<Cover id={id} sdgs={data.sdgs} imageUrl={data.thumbnailImage?.url} />}
    >
      <Typography variant="body2">
        <b>{data.provider?.name}</b>
        <br />
        {formatDateRange(data.periodStartDate, data.periodEndDate)}
      </Typography>
      <Availability activity={data} />
    </LinkCard>
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { AVAILABILITY_FILTERS, OFFER_TYPES } from '#domain/activities/vocabulary.ts';
import type { CommunityActivities_community$key } from '#web/__generated__/CommunityActivities_community.graphql.ts';
import { ActivityCard } from '#web/features/activities/ActivityCard.tsx';
import type { communitySearch } from '#web/features/communities/search.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { CompactFilterBar } from '#web/ui/lists/CompactFilterBar.tsx';
import type { Filter } from '#web/ui/lists/filter.ts';
import { Results } from '#web/ui/lists/Results.tsx';
import { useLabels } from '#web/ui/options.ts';

const fragment = graphql`
  fragment CommunityActivities_community on Community {
    activities(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ActivityCard_activity
      }
    }
  }
`;

export function CommunityActivities({
  community,
  search,
}: {
  community: CommunityActivities_community$key;
  search: SearchOf<typeof communitySearch>;
}): ReactNode {
  const { t } = useTranslation(['communities', 'common', 'activities']);
  const { options } = useLabels();
  const { activities } = useFragment(fragment, community);
  const filters: Filter[] = [
    // In the panel, because a text field would take this page past its first-load limit.
    { name: 'titlePattern', label: t('activities:search'), value: search.titlePattern },
    {
      name: 'offerType',
      label: t('offerType'),
      options: options('offerType', OFFER_TYPES),
      value: search.offerType,
    },
    {
      name: 'activityAvailabilityFilter',
      label: t('activities:when'),
      options: options('availability', AVAILABILITY_FILTERS),
      value: search.activityAvailabilityFilter,
      fallback: 'Upcoming',
    },
    { name: 'startDate', label: t('startDate'), value: search.startDate, isDate: true },
  ];
  return (
    <>
      <Typography variant="h2" sx={{ mt: 2 }}>
        {t('common:pages.activities')}
      </Typography>
      <CompactFilterBar filters={filters} totalCount={activities.totalCount} />
      <Results totalCount={activities.totalCount} search={search} empty={t('activities:empty')}>
        <CardGrid>
          {activities.nodes.map((activity) => (
            <ActivityCard key={activity.id} activity={activity} />
          ))}
        </CardGrid>
      </Results>
    </>
  );
}

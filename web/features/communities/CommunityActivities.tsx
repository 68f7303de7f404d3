import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { AVAILABILITY_FILTERS, OFFER_TYPES } from '#domain/activities/vocabulary.ts';
import type { CommunityActivities_community$key } from '#web/__generated__/CommunityActivities_community.graphql.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { DateFilter } from '#web/ui/lists/DateFilter.tsx';
import { ChoiceFilter, Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ActivityCard } from '../activities/ActivityCard.tsx';
import type { communitySearch } from './search.ts';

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
  return (
    <>
      <Typography variant="h2" sx={{ mt: 2 }}>
        {t('common:pages.activities')}
      </Typography>
      <Filters>
        <TextFilter
          name="titlePattern"
          label={t('activities:search')}
          value={search.titlePattern}
        />
        <ChoiceFilter
          name="offerType"
          label={t('offerType')}
          options={options('offerType', OFFER_TYPES)}
          value={search.offerType}
          isOptional
        />
        <DateFilter name="startDate" label={t('startDate')} value={search.startDate} />
        <ChoiceFilter
          name="activityAvailabilityFilter"
          label={t('activities:when')}
          options={options('availability', AVAILABILITY_FILTERS)}
          value={search.activityAvailabilityFilter}
        />
      </Filters>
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

import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { SavedPageQuery } from '#web/__generated__/SavedPageQuery.graphql.ts';
import { ActivityCard } from '#web/features/activities/ActivityCard.tsx';
import { PersonalFeedButton } from '#web/features/calendars/PersonalFeedButton.tsx';
import { SaveButton } from '#web/features/saves/SaveButton.tsx';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Page } from '#web/ui/Page.tsx';
import type { savedSearch } from './search.ts';

const query = graphql`
  query SavedPageQuery($page: Int, $pageSize: Int) @preloadable {
    savedActivities(page: $page, first: $pageSize) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ActivityCard_activity
        ...SaveButton_activity
      }
    }
    savedSearches @required(action: THROW) {
      id
      name
      path
      savedAt
    }
    ...PersonalFeedButton_query
  }
`;

const deletion = graphql`
  mutation SavedPageDeleteMutation($input: SavedSearchDeleteInput!) {
    savedSearchDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SavedPage({
  queryRef,
  search,
}: ScreenProps<SavedPageQuery, typeof savedSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const data = usePreloadedQuery<SavedPageQuery>(query, queryRef);
  const { savedActivities, savedSearches } = data;
  return (
    <Page
      title={t('common:pages.saved')}
      intro={t('saving.intro')}
      actions={<PersonalFeedButton query={data} />}
    >
      <Results
        totalCount={savedActivities.totalCount}
        search={search}
        empty={t('saving.empty')}
        remedy={<Button href="/activities">{t('saving.find')}</Button>}
      >
        <CardGrid>
          {savedActivities.nodes.map((activity) => (
            <ActivityCard key={activity.id} activity={activity}>
              <Box sx={{ mt: 'auto' }}>
                <SaveButton activity={activity} isSignedIn />
              </Box>
            </ActivityCard>
          ))}
        </CardGrid>
      </Results>
      <Typography variant="h2">{t('saving.searches')}</Typography>
      {savedSearches.length === 0 ? (
        <Typography color="textSecondary">{t('saving.noSearches')}</Typography>
      ) : (
        <Rows>
          {savedSearches.map(({ id, name, path, savedAt }) => (
            <Row
              key={id}
              title={name}
              href={path}
              details={[t('saving.since', { date: formatDay(savedAt) })]}
              actions={<DeleteButton mutation={deletion} id={id} />}
            />
          ))}
        </Rows>
      )}
    </Page>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { PeoplePageQuery } from '#web/__generated__/PeoplePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { PickerFilter } from '#web/ui/lists/PickerFilter.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { Page } from '#web/ui/Page.tsx';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import { ListingPrompt } from './ListingPrompt.tsx';
import { PersonCard } from './PersonCard.tsx';
import { peopleSearch } from './search.ts';

const query = graphql`
  query PeoplePageQuery(
    $filter: PersonFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    viewer {
      isListed
    }
    people(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        ...PersonCard_user
      }
    }
  }
`;

export function PeoplePage({
  queryRef,
  search,
}: ScreenProps<PeoplePageQuery, typeof peopleSearch>): ReactNode {
  const { t } = useTranslation(['people', 'common']);
  const { viewer, people } = usePreloadedQuery<PeoplePageQuery>(query, queryRef);
  return (
    <Page
      title={t('common:pages.people')}
      intro={t('intro')}
      actions={<Button href="/profile">{t('ownEntry')}</Button>}
    >
      {viewer?.isListed === null && <ListingPrompt />}
      <Filters>
        <TextFilter name="search" label={t('search')} value={search.search} />
        <PickerFilter
          name="institutions"
          label={t('institutions')}
          source={institutionPicker}
          value={search.institutions ?? []}
        />
      </Filters>
      <Results totalCount={people.totalCount} search={search} empty={t('empty')}>
        <CardGrid>
          {people.nodes.map((person) => (
            <PersonCard key={person.id} user={person} />
          ))}
        </CardGrid>
      </Results>
    </Page>
  );
}

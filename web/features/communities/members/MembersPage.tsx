import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { JOIN_STATUSES, MEMBERSHIP_DECISIONS } from '#domain/communities/vocabulary.ts';
import type { MembersPageQuery } from '#web/__generated__/MembersPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';
import { BulkList } from '#web/ui/lists/BulkList.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import type { membersSearch } from '../search.ts';
import { decideMutation, isHarsh } from './decisions.ts';
import { MemberRow } from './MemberRow.tsx';

const query = graphql`
  query MembersPageQuery(
    $filter: MembershipFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    communities(first: 100, filter: { scope: Moderated }) {
      nodes {
        id
        name
      }
    }
    memberships(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        version
        user {
          name
          surname
        }
        community {
          name
        }
        ...MemberRow_membership
      }
    }
  }
`;

export function MembersPage({
  queryRef,
  search,
}: ScreenProps<MembersPageQuery, typeof membersSearch>): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { options } = useLabels();
  const { communities, memberships } = usePreloadedQuery<MembersPageQuery>(query, queryRef);
  const filters = [
    {
      name: 'joinStatus',
      label: t('common:status'),
      options: options('joinStatus', JOIN_STATUSES),
      value: search.joinStatus,
      isProminent: true,
    },
    {
      name: 'communityId',
      label: t('people.community'),
      options: communities?.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? [],
      value: search.communityId,
      isProminent: true,
    },
    {
      name: 'communityNamePattern',
      label: t('people.communityName'),
      value: search.communityNamePattern,
    },
  ];
  const items = memberships.nodes.map(({ id, version, user, community }) => ({
    id,
    version,
    label: [user && `${user.name} ${user.surname}`, community?.name].filter(Boolean).join(' · '),
  }));
  const actions = MEMBERSHIP_DECISIONS.map((decision) => (
    <BulkButton
      key={decision}
      label={t(`decisions.${decision}`)}
      mutation={decideMutation}
      input={{ decision }}
      {...(isHarsh(decision) && { color: 'error', warning: t(`warnings.${decision}`) })}
    />
  ));

  return (
    <DashboardPage title={t('common:pages.communityUsers')}>
      <FilterBar filters={filters} totalCount={memberships.totalCount}>
        <TextFilter
          name="userNamePattern"
          label={t('people.search')}
          value={search.userNamePattern}
        />
      </FilterBar>
      <BulkList items={items} actions={actions}>
        <Results totalCount={memberships.totalCount} search={search} empty={t('people.empty')}>
          <Rows>
            {memberships.nodes.map((membership) => (
              <MemberRow key={membership.id} membership={membership} />
            ))}
          </Rows>
        </Results>
      </BulkList>
    </DashboardPage>
  );
}

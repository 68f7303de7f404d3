import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { JOIN_STATUSES, MEMBERSHIP_DECISIONS } from '#domain/communities/vocabulary.ts';
import type { MembersPageQuery } from '#web/__generated__/MembersPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';
import { BulkList } from '#web/ui/lists/BulkList.tsx';
import { FilterBar } from '#web/ui/lists/FilterBar.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { communityPicker } from '../communityPicker.ts';
import type { membersSearch } from '../search.ts';
import { JOIN_TONES } from '../tones.ts';
import { decideMutation, isHarsh } from './decisions.ts';
import { MemberActions } from './MemberActions.tsx';
import { toSelectable, useAllMembers } from './useAllMembers.ts';

const query = graphql`
  query MembersPageQuery(
    $filter: MembershipFilter
    $page: Int
    $pageSize: Int
    $sortField: MembershipSortField
    $sortDirection: SortDirection
  ) @preloadable {
    memberships(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        status
        role
        reason
        requestedAt
        user {
          institution {
            name
          }
        }
        ...useAllMembers_membership @relay(mask: false)
        ...MemberActions_membership
      }
    }
  }
`;

export function MembersPage({
  queryRef,
  search,
}: ScreenProps<MembersPageQuery, typeof membersSearch>): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { label, options } = useLabels();
  const { memberships } = usePreloadedQuery<MembersPageQuery>(query, queryRef);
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
      picker: communityPicker({ scope: 'Moderated' }),
      value: search.communityId,
      isProminent: true,
    },
    {
      name: 'communityNamePattern',
      label: t('people.communityName'),
      value: search.communityNamePattern,
    },
  ];
  const matching = useAllMembers(queryRef.variables.filter, memberships.totalCount);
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
      <BulkList items={memberships.nodes.map(toSelectable)} matching={matching} actions={actions}>
        <StaffTable
          label={t('common:pages.communityUsers')}
          rows={memberships.nodes}
          totalCount={memberships.totalCount}
          search={search}
          empty={t('people.empty')}
          name={{
            label: t('common:table.name'),
            sortField: 'Name',
            of: ({ user }) => [user?.name, user?.surname].join(' '),
          }}
          columns={[
            { label: t('people.community'), cell: ({ community }) => community?.name },
            {
              label: t('common:table.date'),
              sortField: 'ApplicationDate',
              cell: ({ requestedAt }) => formatDay(requestedAt),
            },
            {
              label: t('common:status'),
              cell: ({ status }) => (
                <StatusChip label={label('joinStatus', status)} tone={JOIN_TONES[status]} />
              ),
            },
            {
              label: t('people.role'),
              isPanelOnly: true,
              cell: ({ status, role }) => status === 'Accepted' && label('communityRole', role),
            },
            {
              label: t('people.institution'),
              isPanelOnly: true,
              cell: ({ user }) => user?.institution?.name,
            },
            {
              label: t('common:review.reason'),
              isPanelOnly: true,
              cell: ({ reason }) => reason && <PlainText>{reason}</PlainText>,
            },
          ]}
          actions={(row) => <MemberActions membership={row} />}
        />
      </BulkList>
    </DashboardPage>
  );
}

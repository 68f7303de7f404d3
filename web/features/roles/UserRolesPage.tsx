import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { REQUESTABLE_ROLES } from '#domain/roles/vocabulary.ts';
import type { UserRolesPageQuery } from '#web/__generated__/UserRolesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the table reads each row's id, and the person's columns show the avatar. */
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { usePersonColumns } from '../users/usePersonColumns.tsx';
import { RoleActions } from './RoleActions.tsx';
import { ROLE_STATUSES, type rolesSearch } from './search.ts';

const query = graphql`
  query UserRolesPageQuery(
    $filter: UserRoleFilter
    $page: Int
    $pageSize: Int
    $sortField: UserRoleSortField
    $sortDirection: SortDirection
  ) @preloadable {
    userRoles(
      filter: $filter
      page: $page
      first: $pageSize
      sortField: $sortField
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        role
        user @required(action: THROW) {
          ...usePersonColumns_user @relay(mask: false)
          ...PersonAvatar_user
        }
        ...RoleActions_role
      }
    }
  }
`;

export function UserRolesPage({
  queryRef,
  search,
}: ScreenProps<UserRolesPageQuery, typeof rolesSearch>): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const { label, options } = useLabels();
  const { userRoles } = usePreloadedQuery<UserRolesPageQuery>(query, queryRef);
  const person = usePersonColumns(({ user }: (typeof userRoles.nodes)[number]) => user);
  const statuses = ROLE_STATUSES.map((value) => ({ value, label: t(`roles.status.${value}`) }));
  return (
    <DashboardPage title={t('common:pages.userRoles')}>
      <Filters>
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
        <ChoiceFilter
          name="role"
          label={t('roles.role')}
          options={options('siteRole', REQUESTABLE_ROLES)}
          value={search.role}
          isOptional
        />
        <ChoiceFilter
          name="status"
          label={t('common:status')}
          options={statuses}
          value={search.status}
        />
      </Filters>
      <StaffTable
        label={t('common:pages.userRoles')}
        rows={userRoles.nodes}
        totalCount={userRoles.totalCount}
        search={search}
        empty={t('roles.empty')}
        name={person.name}
        columns={[
          { label: t('roles.role'), cell: ({ role }) => label('siteRole', role) },
          ...person.columns,
        ]}
        actions={(row) => <RoleActions userRole={row} />}
      />
    </DashboardPage>
  );
}

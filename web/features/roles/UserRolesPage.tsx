import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { REQUESTABLE_ROLES } from '#domain/roles/vocabulary.ts';
import type { UserRolesPageQuery } from '#web/__generated__/UserRolesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { UserRow } from '../users/UserRow.tsx';
import { RoleActions } from './RoleActions.tsx';
import { ROLE_STATUSES, type rolesSearch } from './search.ts';

const query = graphql`
  query UserRolesPageQuery(
    $filter: UserRoleFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    userRoles(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        role
        user @required(action: THROW) {
          ...UserRow_user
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
      <Results totalCount={userRoles.totalCount} search={search} empty={t('roles.empty')}>
        <Rows>
          {userRoles.nodes.map((each) => (
            <UserRow
              key={each.id}
              user={each.user}
              note={label('siteRole', each.role)}
              actions={<RoleActions userRole={each} />}
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}

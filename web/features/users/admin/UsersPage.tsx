import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { USER_STATUSES } from '#domain/users/vocabulary.ts';
import type { UsersPageQuery } from '#web/__generated__/UsersPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { useLabels } from '#web/ui/options.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import type { usersSearch } from '../search.ts';
import { UserRow } from '../UserRow.tsx';

const InviteUserDialog = lazy(async () => ({
  default: (await import('./InviteUserDialog.tsx')).InviteUserDialog,
}));

const query = graphql`
  query UsersPageQuery($filter: UserFilter, $page: Int, $pageSize: Int) @preloadable {
    site {
      viewerCanManageUsers
    }
    institutions(first: 100) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
    users(filter: $filter, page: $page, first: $pageSize) @required(action: THROW) {
      totalCount
      nodes {
        id
        userRoles {
          role
          isValidated
        }
        ...UserRow_user
      }
    }
  }
`;

export function UsersPage({
  queryRef,
  search,
}: ScreenProps<UsersPageQuery, typeof usersSearch>): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const { label, options } = useLabels();
  const setSearch = useSetSearch();
  const { site, users, institutions } = usePreloadedQuery<UsersPageQuery>(query, queryRef);
  if (!site?.viewerCanManageUsers) return <NotAllowed />;
  const { page, pageSize } = search.pagination;
  return (
    <DashboardPage
      title={t('common:pages.users')}
      actions={
        <DialogButton variant="contained" label={t('invite.title')}>
          {(close) => <InviteUserDialog onClose={close} />}
        </DialogButton>
      }
    >
      <Filters>
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
        <ChoiceFilter
          name="institutions"
          label={t('institution')}
          options={institutions.nodes.map(({ id, name }) => ({ value: id, label: name }))}
          value={search.institutions ?? []}
        />
        <ChoiceFilter
          name="status"
          label={t('common:status')}
          options={options('userStatus', USER_STATUSES)}
          value={search.status}
          isOptional
        />
      </Filters>
      <Results
        totalCount={users.totalCount}
        search={{ page: page + 1, pageSize }}
        onPage={(next) =>
          setSearch({ page: null, pagination: JSON.stringify({ page: next - 1, pageSize }) })
        }
        empty={t('empty')}
      >
        <Rows>
          {users.nodes.map((user) => (
            <UserRow
              key={user.id}
              user={user}
              actions={user.userRoles?.map(
                ({ role, isValidated }) =>
                  isValidated && (
                    <StatusChip key={role} label={label('siteRole', role)} tone="primary" />
                  ),
              )}
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}

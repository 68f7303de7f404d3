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
import { PickerFilter } from '#web/ui/lists/PickerFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { useLabels } from '#web/ui/options.ts';
/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the table reads each row's id, and the person's columns show the avatar. */
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';
import type { usersSearch } from '../search.ts';
import { useGrantableRoles } from '../useGrantableRoles.ts';
import { usePersonColumns } from '../usePersonColumns.tsx';

const InviteUserDialog = lazy(async () => ({
  default: (await import('./InviteUserDialog.tsx')).InviteUserDialog,
}));

const query = graphql`
  query UsersPageQuery(
    $filter: UserFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    site {
      viewerCanManageUsers
      ...useGrantableRoles_site
    }
    users(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        userRoles {
          role
          isValidated
        }
        ...usePersonColumns_user @relay(mask: false)
        ...PersonAvatar_user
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
  const { site, users } = usePreloadedQuery<UsersPageQuery>(query, queryRef);
  const person = usePersonColumns((user: (typeof users.nodes)[number]) => user);
  const roles = useGrantableRoles(site);
  if (!site?.viewerCanManageUsers) return <NotAllowed />;
  const { page, pageSize } = search.pagination;
  return (
    <DashboardPage
      title={t('common:pages.users')}
      actions={
        <DialogButton variant="contained" label={t('invite.title')}>
          {(close) => <InviteUserDialog roles={roles} onClose={close} />}
        </DialogButton>
      }
    >
      <Filters>
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
        <PickerFilter
          name="institutions"
          label={t('institution')}
          source={institutionPicker}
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
      <StaffTable
        label={t('common:pages.users')}
        rows={users.nodes}
        totalCount={users.totalCount}
        search={{ ...search, page: page + 1, pageSize, sortField: 'Name' }}
        onPaging={(next) =>
          setSearch({ page: null, pagination: JSON.stringify({ ...next, page: next.page - 1 }) })
        }
        empty={t('empty')}
        name={person.name}
        columns={[
          ...person.columns,
          {
            label: t('common:pages.userRoles'),
            cell: ({ userRoles }) =>
              userRoles
                ?.flatMap(({ role, isValidated }) => (isValidated ? label('siteRole', role) : []))
                .join(', '),
          },
        ]}
      />
    </DashboardPage>
  );
}

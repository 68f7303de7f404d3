import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { Navigate } from 'react-router';
import type { ManagedUserPageQuery } from '#web/__generated__/ManagedUserPageQuery.graphql.ts';
import { ErasurePanel } from '#web/features/privacy/ErasurePanel.tsx';
import { RolesPanel } from '#web/features/roles/RolesPanel.tsx';
import { AccountPanel } from '#web/features/users/admin/AccountPanel.tsx';
import { ProfileForm } from '#web/features/users/ProfileForm.tsx';
import { useFullName } from '#web/features/users/useFullName.ts';
import { useGrantableRoles } from '#web/features/users/useGrantableRoles.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';

const query = graphql`
  query ManagedUserPageQuery($id: ID!) @preloadable {
    viewer {
      id
    }
    site {
      viewerCanReadAudit
      ...useGrantableRoles_site
    }
    user(id: $id) {
      id
      ...useFullName_user
      viewerCanManage
      viewerCanEdit
      ...AccountPanel_user
      ...RolesPanel_user
      ...ProfileForm_user
      ...ErasurePanel_user
    }
  }
`;

export function ManagedUserPage({ queryRef }: ScreenProps<ManagedUserPageQuery>): ReactNode {
  const { t } = useTranslation(['users', 'common']);
  const fullName = useFullName();
  const { user, viewer, site } = usePreloadedQuery<ManagedUserPageQuery>(query, queryRef);
  const grantable = useGrantableRoles(site);
  if (!user) return <NotFound />;
  if (!user.viewerCanManage) return <Navigate replace to={`/profile/${user.id}`} />;
  return (
    <DashboardPage
      title={fullName(user)}
      parents={[{ label: t('common:pages.users'), href: '/dashboard/users' }]}
      actions={
        <>
          {site?.viewerCanReadAudit && (
            <Button href={`/dashboard/audit?actorId=${user.id}`}>{t('admin.audit')}</Button>
          )}
          <Button variant="outlined" href={`/profile/${user.id}`}>
            {t('viewPublic')}
          </Button>
        </>
      }
    >
      <AccountPanel user={user} />
      <RolesPanel user={user} grantable={grantable} />
      {user.viewerCanEdit && <ProfileForm key={user.id} user={user} />}
      <ErasurePanel user={user} isOwn={user.id === viewer?.id} />
    </DashboardPage>
  );
}

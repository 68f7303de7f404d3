import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { Navigate } from 'react-router';
import type { ManagedUserPageQuery } from '#web/__generated__/ManagedUserPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { ErasurePanel } from '../../privacy/ErasurePanel.tsx';
import { RolesPanel } from '../../roles/RolesPanel.tsx';
import { ProfileForm } from '../ProfileForm.tsx';
import { AccountPanel } from './AccountPanel.tsx';

const query = graphql`
  query ManagedUserPageQuery($id: ID!) @preloadable {
    viewer {
      id
    }
    site {
      viewerCanReadAudit
    }
    institutions(first: 100) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
    user(id: $id) {
      id
      name
      surname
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
  const { user, viewer, site, institutions } = usePreloadedQuery<ManagedUserPageQuery>(
    query,
    queryRef,
  );
  if (!user) return <NotFound />;
  if (!user.viewerCanManage) return <Navigate replace to={`/profile/${user.id}`} />;
  return (
    <DashboardPage
      title={`${user.name} ${user.surname}`}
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
      <AccountPanel
        user={user}
        institutions={institutions.nodes.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <RolesPanel user={user} />
      {user.viewerCanEdit && <ProfileForm key={user.id} user={user} />}
      <ErasurePanel user={user} isOwn={user.id === viewer?.id} />
    </DashboardPage>
  );
}

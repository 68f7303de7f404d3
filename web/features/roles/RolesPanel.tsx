import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SiteRole } from '#domain/access/roles.ts';
import type { RolesPanel_user$key } from '#web/__generated__/RolesPanel_user.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { RoleActions } from './RoleActions.tsx';
import { GrantRoleDialog, RequestRoleDialog } from './RoleDialogs.tsx';

const fragment = graphql`
  fragment RolesPanel_user on User {
    id
    viewerCanGrantRoles
    userRoles {
      role
      ...RoleActions_role
    }
  }
`;

export function RolesPanel({
  user,
  isOwn,
  grantable = [],
}: {
  user: RolesPanel_user$key;
  isOwn?: boolean;
  grantable?: SiteRole[];
}): ReactNode {
  const { t } = useTranslation('users');
  const { label } = useLabels();
  const { id, userRoles, viewerCanGrantRoles } = useFragment(fragment, user);
  return (
    <Panel title={t('roles.title')}>
      {userRoles?.length ? (
        <Rows>
          {userRoles.map((each) => (
            <Row
              key={each.role}
              title={label('siteRole', each.role)}
              details={[label('siteRoleMeaning', each.role)]}
              actions={<RoleActions userRole={each} />}
            />
          ))}
        </Rows>
      ) : (
        <Typography color="textSecondary">{t('roles.none')}</Typography>
      )}
      <Actions>
        {isOwn && (
          <DialogButton variant="outlined" label={t('roles.request')}>
            {(close) => <RequestRoleDialog onClose={close} />}
          </DialogButton>
        )}
        {!isOwn && viewerCanGrantRoles && (
          <DialogButton variant="outlined" label={t('roles.grant')}>
            {(close) => <GrantRoleDialog userId={id} roles={grantable} onClose={close} />}
          </DialogButton>
        )}
      </Actions>
    </Panel>
  );
}

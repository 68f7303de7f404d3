import { Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ErasurePanel_user$key } from '#web/__generated__/ErasurePanel_user.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const ErasureDialog = lazy(async () => ({
  default: (await import('./ErasureDialog.tsx')).ErasureDialog,
}));

const fragment = graphql`
  fragment ErasurePanel_user on User {
    id
    email
    viewerCanErase
  }
`;

export function ErasurePanel({
  user,
  isOwn,
}: {
  user: ErasurePanel_user$key;
  isOwn: boolean;
}): ReactNode {
  const { t } = useTranslation('privacy');
  const { id, email, viewerCanErase } = useFragment(fragment, user);
  if (!viewerCanErase || !email) return null;
  const whose = isOwn ? 'own' : 'other';
  return (
    <Panel title={t('erasure.title')}>
      <Typography>{t(`erasure.${whose}.intro`)}</Typography>
      <Actions>
        <DialogButton variant="outlined" color="error" label={t(`erasure.${whose}.action`)}>
          {(close) => <ErasureDialog id={id} email={email} isOwn={isOwn} onClose={close} />}
        </DialogButton>
      </Actions>
    </Panel>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { CommitteePageQuery } from '#web/__generated__/CommitteePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { CommitteeForm } from '../reviews/CommitteeForm.tsx';
import { FillDialog } from './FillDialog.tsx';
import { Workspace, workspaceHref } from './Workspace.tsx';

const query = graphql`
  query CommitteePageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      status
      hasCommittee
      viewerCanManage
      ...Workspace_activity
      ...CommitteeForm_activity
    }
  }
`;

export function CommitteePage({ queryRef }: ScreenProps<CommitteePageQuery>): ReactNode {
  const { t } = useTranslation('selection');
  const { activity } = usePreloadedQuery<CommitteePageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.viewerCanManage) return <NotAllowed />;
  const { id } = activity;
  const actions = activity.hasCommittee && activity.status === 'Approved' && (
    <>
      <Button href={`${workspaceHref(id, 'applicants')}&sortField=Score`}>
        {t('fill.ranking')}
      </Button>
      <DialogButton variant="contained" label={t('fill.action')}>
        {(close) => <FillDialog activityId={id} onClose={close} />}
      </DialogButton>
    </>
  );
  return (
    <Workspace activity={activity} tab="committee" actions={actions}>
      <CommitteeForm key={id} activity={activity} />
    </Workspace>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import type { OrganisingActions_activity$key } from '#web/__generated__/OrganisingActions_activity.graphql.ts';
import type { OrganisingActionsCopyMutation } from '#web/__generated__/OrganisingActionsCopyMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';
import { DeleteDraftButton } from './DeleteDraftButton.tsx';

const fragment = graphql`
  fragment OrganisingActions_activity on Activity {
    id
    version
    status
    viewerCanManage
    viewerCanRevise
    revision {
      id
    }
    viewerCanAmend
    viewerCanCancel
    viewerCanDelete
    community {
      viewerCanCreateActivity
    }
  }
`;

const copyMutation = graphql`
  mutation OrganisingActionsCopyMutation($input: ActivityCopyInput!) {
    activityCopy(input: $input) {
      activity {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const cancelMutation = graphql`
  mutation OrganisingActionsCancelMutation($input: ActivityCancelInput!) {
    activityCancel(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** What organisers can do besides editing. */
export function OrganisingActions({
  activity,
}: {
  activity: OrganisingActions_activity$key;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const {
    id,
    version,
    status,
    viewerCanManage,
    viewerCanRevise,
    revision,
    viewerCanAmend,
    viewerCanCancel,
    viewerCanDelete,
    community,
  } = useFragment(fragment, activity);
  const [copy, isCopying] = useCommand<OrganisingActionsCopyMutation>(copyMutation, {
    success: t(viewerCanRevise ? 'revise.done' : 'copy.done'),
    goTo: (payload) => `/dashboard/activities/${payload.activity?.id}/edit`,
  });
  return (
    <>
      {status === 'Approved' && viewerCanManage && (
        <Button variant="contained" href={`/dashboard/applicants?activityId=${id}`}>
          {t('common:pages.applicants')}
        </Button>
      )}
      {viewerCanAmend && (
        <Button variant="outlined" href={`/dashboard/activities/${id}/amend`}>
          {t('amend.action')}
        </Button>
      )}
      {viewerCanRevise && (
        <Button
          variant="contained"
          loading={isCopying}
          onClick={() => copy({ id, asRevision: true })}
        >
          {t('revise.action')}
        </Button>
      )}
      {revision && (
        <Button variant="contained" href={`/dashboard/activities/${revision.id}/view`}>
          {t('revise.see')}
        </Button>
      )}
      {viewerCanManage && !viewerCanRevise && community?.viewerCanCreateActivity && (
        <Button
          variant="outlined"
          loading={isCopying}
          onClick={() => copy({ id, asRevision: false })}
        >
          {t('copy.action')}
        </Button>
      )}
      {viewerCanDelete && <DeleteDraftButton id={id} version={version} />}
      {viewerCanCancel && (
        <DialogButton color="error" label={t('cancel.action')}>
          {(close) => (
            <ReasonDialog
              title={t('cancel.action')}
              hint={t('cancel.warning')}
              mutation={cancelMutation}
              schema={organisingEndpoints.cancel.input}
              fixed={{ id, expectedVersion: version }}
              success={t('cancel.done')}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </>
  );
}

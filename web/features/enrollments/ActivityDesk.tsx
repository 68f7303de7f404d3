import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityDesk_activity$key } from '#web/__generated__/ActivityDesk_activity.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { Availability } from '../activities/Availability.tsx';
import { AnnouncementDialog } from '../announcements/AnnouncementDialog.tsx';
import { InviteDialog } from './InviteDialog.tsx';

const fragment = graphql`
  fragment ActivityDesk_activity on Activity {
    id
    placesHeld
    maximumEnrollments
    viewerCanInvite
    badge {
      status
    }
    viewerCanAnnounce
    ...Availability_activity
  }
`;

/** Above one activity's applicants: its places, and what is done for the activity as a whole. */
export function ActivityDesk({
  activity,
  children,
}: {
  activity: ActivityDesk_activity$key;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['enrollments', 'announcements', 'assertions']);
  const data = useFragment(fragment, activity);
  const { id, placesHeld: held, maximumEnrollments: total } = data;
  return (
    <Stack spacing={1.5}>
      <Availability activity={data}>
        <StatusChip
          label={total ? t('placesHeldOf', { held, total }) : t('placesHeld', { held })}
        />
      </Availability>
      {children}
      <Actions>
        {data.badge?.status === 'Approved' && (
          <Button variant="outlined" href={`/dashboard/activities/${id}/issue`}>
            {t('assertions:bulk.title')}
          </Button>
        )}
        {data.viewerCanInvite && (
          <DialogButton variant="outlined" label={t('invite.action')}>
            {(close) => <InviteDialog activityId={id} onClose={close} />}
          </DialogButton>
        )}
        {data.viewerCanAnnounce && (
          <DialogButton variant="outlined" label={t('announcements:write')}>
            {(close) => <AnnouncementDialog activityId={id} onClose={close} />}
          </DialogButton>
        )}
        <Button
          href={`/dashboard/applicants?activityId=${id}&states=Waiting&sortField=WaitingPosition`}
        >
          {t('waiting.list')}
        </Button>
      </Actions>
    </Stack>
  );
}

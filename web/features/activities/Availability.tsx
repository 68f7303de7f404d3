import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Availability_activity$key } from '#web/__generated__/Availability_activity.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment Availability_activity on Activity {
    applicationStatus
    offerStartDate
    offerEndDate
    placesLeft
    joinsWaitingList
    cancelledAt
  }
`;

const FEW_PLACES = 9;

const TONES = {
  NotYetOpen: 'info',
  Open: 'success',
  Full: 'warning',
  Waiting: 'warning',
  Closed: 'default',
} as const;

/** The deadline and the places left. */
export function Availability({
  activity,
  isBrief,
  children,
}: {
  activity: Availability_activity$key;
  /** Names the places only when few are left. */
  isBrief?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('activities');
  const {
    applicationStatus: status,
    offerStartDate,
    offerEndDate,
    placesLeft,
    joinsWaitingList,
    cancelledAt,
  } = useFragment(fragment, activity);
  const date = formatDate((status === 'NotYetOpen' ? offerStartDate : offerEndDate) ?? '');
  const isQueueing = joinsWaitingList && (status === 'Open' || status === 'Full');
  const shown = isQueueing ? 'Waiting' : status;
  return (
    <Actions>
      {cancelledAt ? (
        <StatusChip label={t('cancel.chip')} tone="error" />
      ) : (
        <StatusChip label={t(`availability.${shown}`, { date })} tone={TONES[shown]} />
      )}
      {shown === 'Open' && !!placesLeft && (!isBrief || placesLeft <= FEW_PLACES) && (
        <StatusChip label={t('placesLeft', { count: placesLeft })} />
      )}
      {children}
    </Actions>
  );
}

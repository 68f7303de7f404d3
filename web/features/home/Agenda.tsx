import AnswersIcon from '@mui/icons-material/AssignmentOutlined';
import DraftIcon from '@mui/icons-material/EditNoteOutlined';
import ActivityIcon from '@mui/icons-material/EventOutlined';
import OfferIcon from '@mui/icons-material/LocalActivityOutlined';
import MeetingIcon from '@mui/icons-material/ScheduleOutlined';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Agenda_query$key } from '#web/__generated__/Agenda_query.graphql.ts';
import { formatDate, formatDateRange, formatMoment } from '#web/platform/i18n/dates.ts';
import { LinkRow } from '#web/ui/lists/LinkRow.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { Shelf } from '#web/ui/Shelf.tsx';

const fragment = graphql`
  fragment Agenda_query on Query {
    agenda {
      kind
      dueAt
      activity {
        id
        title
        offerEndDate
        periodStartDate
        periodEndDate
      }
    }
  }
`;

const LOOKS = {
  Offer: { icon: <OfferIcon />, isUrgent: true },
  Draft: { icon: <DraftIcon />, isUrgent: true },
  Answers: { icon: <AnswersIcon />, isUrgent: true },
  Meeting: { icon: <MeetingIcon /> },
  Activity: { icon: <ActivityIcon /> },
};

/** What needs the viewer, and then what comes next for them. */
export function Agenda({ query }: { query: Agenda_query$key }): ReactNode {
  const { t } = useTranslation('home');
  const { agenda } = useFragment(fragment, query);
  return (
    <Shelf title={t('agenda.title')} as={Rows}>
      {agenda?.flatMap(({ kind, dueAt, activity }) =>
        activity ? (
          <LinkRow
            key={kind + activity.id}
            {...LOOKS[kind]}
            href={`/activities/${activity.id}${kind === 'Draft' ? '?apply=true' : ''}`}
            title={activity.title}
            detail={t(`agenda.${kind}`, {
              moment: formatMoment(dueAt),
              deadline: formatDate(activity.offerEndDate ?? ''),
              period: formatDateRange(activity.periodStartDate, activity.periodEndDate),
            })}
          />
        ) : (
          []
        ),
      )}
    </Shelf>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { Timetable_activity$key } from '#web/__generated__/Timetable_activity.graphql.ts';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { MeetingLine } from './MeetingLine.tsx';

const fragment = graphql`
  fragment Timetable_activity on Activity
  @refetchable(queryName: "TimetableMoreQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 12 }, after: { type: "String" }) {
    timeZone
    meetings(first: $first, after: $after, filter: { isOutsidePeriod: false })
      @connection(key: "Timetable_meetings") {
      edges {
        node {
          id
          ...MeetingLine_meeting
        }
      }
    }
  }
`;

export function Timetable({ activity }: { activity: Timetable_activity$key }): ReactNode {
  const { t } = useTranslation('timetable');
  const list = usePaginationFragment(fragment, activity);
  const { timeZone, meetings } = list.data;
  if (!meetings?.edges.length) return null;
  return (
    <Panel title={t('title')}>
      {meetings.edges.map(({ node }) => (
        <MeetingLine key={node.id} meeting={node} hostZone={timeZone} />
      ))}
      <MoreButton list={list} count={100} />
    </Panel>
  );
}

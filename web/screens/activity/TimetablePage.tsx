import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { TimetablePageQuery } from '#web/__generated__/TimetablePageQuery.graphql.ts';
import { Workspace } from '#web/features/selection/Workspace.tsx';
import { TimetableEditor } from '#web/features/timetable/TimetableEditor.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';

const query = graphql`
  query TimetablePageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      viewerCanManage
      ...Workspace_activity
      ...TimetableEditor_activity
    }
  }
`;

export function TimetablePage({ queryRef }: ScreenProps<TimetablePageQuery>): ReactNode {
  const { activity } = usePreloadedQuery<TimetablePageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.viewerCanManage) return <NotAllowed />;
  return (
    <Workspace activity={activity} tab="timetable">
      <TimetableEditor activity={activity} />
    </Workspace>
  );
}

import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { PlacesPageQuery } from '#web/__generated__/PlacesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { QuotasForm } from '../quotas/QuotasForm.tsx';
import { Workspace } from './Workspace.tsx';

const query = graphql`
  query PlacesPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      viewerCanManage
      ...Workspace_activity
      ...QuotasForm_activity
    }
  }
`;

export function PlacesPage({ queryRef }: ScreenProps<PlacesPageQuery>): ReactNode {
  const { activity } = usePreloadedQuery<PlacesPageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.viewerCanManage) return <NotAllowed />;
  return (
    <Workspace activity={activity} tab="places">
      <QuotasForm key={activity.id} activity={activity} />
    </Workspace>
  );
}

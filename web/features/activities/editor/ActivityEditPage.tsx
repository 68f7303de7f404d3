import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { activityAmendInput } from '#domain/activities/inputs.ts';
import type { ActivityEditPageQuery } from '#web/__generated__/ActivityEditPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { useRejectedEdits } from '../../amendments/useRejectedEdits.ts';
import { ActivityEditor } from './ActivityEditor.tsx';
import { useActivityValues } from './values.ts';

const query = graphql`
  query ActivityEditPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      version
      title
      viewerCanEdit
      viewerCanAmend
      amendment {
        ...useRejectedEdits_amendment
      }
      ...values_activity
    }
  }
`;

type Data = ActivityEditPageQuery['response'];
type Mode = 'edit' | 'amend';

function Editing({
  activity,
  mode,
}: {
  activity: NonNullable<Data['activity']>;
  mode: Mode;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { id, version, title } = activity;
  const values = useActivityValues(activity);
  const rejected = useRejectedEdits(
    mode === 'amend' ? activity.amendment : null,
    activityAmendInput,
  );
  // Judged once: if someone else submits it meanwhile, what was typed must stay on screen.
  const [isAllowed] = useState(mode === 'edit' ? activity.viewerCanEdit : activity.viewerCanAmend);
  if (!isAllowed) return <NotAllowed />;
  return (
    <DashboardPage
      title={t(mode === 'edit' ? 'common:pages.edit' : 'amend.action')}
      intro={t(mode === 'edit' ? 'editor.intro' : 'amend.intro')}
      parents={[{ label: title, href: `/dashboard/activities/${id}/view` }]}
    >
      <ActivityEditor id={id} mode={mode} latest={{ version, values }} resumed={rejected} />
    </DashboardPage>
  );
}

function pageFor(mode: Mode): (props: ScreenProps<ActivityEditPageQuery>) => ReactNode {
  return function EditorPage({ queryRef }) {
    const data = usePreloadedQuery<ActivityEditPageQuery>(query, queryRef);
    return data.activity ? (
      <Editing key={data.activity.id} activity={data.activity} mode={mode} />
    ) : (
      <NotFound />
    );
  };
}

export const ActivityEditPage = pageFor('edit');
export const ActivityAmendPage = pageFor('amend');

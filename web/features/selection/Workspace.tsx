import { Alert, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Workspace_activity$key } from '#web/__generated__/Workspace_activity.graphql.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';

const fragment = graphql`
  fragment Workspace_activity on Activity {
    id
    title
    status
    viewerCanManage
    viewerCanReadFeedback
    nextTask {
      kind
      count
    }
  }
`;

const TABS = [
  'overview',
  'applicants',
  'places',
  'committee',
  'timetable',
  'attendance',
  'results',
  'feedback',
] as const;
type WorkspaceTab = (typeof TABS)[number];

export const workspaceHref = (id: string, tab: WorkspaceTab): string =>
  tab === 'applicants'
    ? `/dashboard/applicants?activityId=${id}`
    : `/dashboard/activities/${id}/${tab === 'overview' ? 'view' : tab}`;

interface WorkspaceProps {
  activity: Workspace_activity$key;
  tab: WorkspaceTab;
  intro?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of the one place where an activity is run. An approver gets the overview alone. */
export function Workspace({ activity, tab, children, ...page }: WorkspaceProps): ReactNode {
  const { t } = useTranslation('selection');
  const { id, title, status, viewerCanManage, viewerCanReadFeedback, nextTask } = useFragment(
    fragment,
    activity,
  );
  const tabs = TABS.filter(
    (each) =>
      !['applicants', 'attendance', 'results'].includes(each) ||
      status === 'Approved' ||
      each === tab,
  ).filter((each) => each !== 'feedback' || viewerCanReadFeedback || each === tab);
  return (
    <DashboardPage title={title} {...page}>
      {viewerCanManage && (
        <Tabs value={tab} variant="scrollable" aria-label={t('workspace')}>
          {tabs.map((each) => (
            <Tab key={each} value={each} label={t(`tabs.${each}`)} href={workspaceHref(id, each)} />
          ))}
        </Tabs>
      )}
      {nextTask && (
        <Alert severity="info" role="note">
          {t(`next.${nextTask.kind}`, { total: nextTask.count })}
        </Alert>
      )}
      {children}
    </DashboardPage>
  );
}

import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { OverviewPageQuery } from '#web/__generated__/OverviewPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Page } from '#web/ui/Page.tsx';
import { MailFailures } from '../notifications/MailFailures.tsx';
import { SetupChecklist } from '../setup/SetupChecklist.tsx';
import { Charts } from '../statistics/Charts.tsx';

const query = graphql`
  query OverviewPageQuery @preloadable {
    ...Charts_query
    ...MailFailures_query
    ...SetupChecklist_query
    viewer @required(action: THROW) {
      name
    }
    site @required(action: THROW) {
      viewerCanModerateCommunities
      viewerCanReviewCommunities
      viewerCanManageActivities
      viewerCanReviewActivities
      viewerCanReviewBadges
    }
    activities(first: 0, filter: { scope: AwaitingReview }) {
      totalCount
    }
    communities(first: 0, filter: { scope: AwaitingReview }) {
      totalCount
    }
    memberships(first: 0, filter: { joinStatus: Pending }) {
      totalCount
    }
    reports(first: 0, filter: { status: Open }) {
      totalCount
    }
    badges(first: 0, filter: { scope: AwaitingReview }) {
      totalCount
    }
    applicants: enrollments(first: 0, filter: { scope: Managed, statuses: [Pending] }) {
      totalCount
    }
    own: enrollments(first: 0, filter: { statuses: [Pending] }) {
      totalCount
    }
  }
`;

const TALLIES = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(auto-fill, minmax(200px, 1fr))' },
  gap: 2,
  p: 0,
};

function Tally({ href, label, count }: { href: string; label: string; count?: number }): ReactNode {
  return (
    <Card component="li">
      <CardActionArea href={href} sx={{ p: { xs: 2, sm: 2.5 }, height: '100%' }}>
        <Typography color="primary" sx={{ fontSize: 40, fontWeight: 800, lineHeight: 1.2 }}>
          {count}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {label}
        </Typography>
      </CardActionArea>
    </Card>
  );
}

export function OverviewPage({ queryRef }: ScreenProps<OverviewPageQuery>): ReactNode {
  const { t } = useTranslation(['site', 'common']);

  const data = usePreloadedQuery<OverviewPageQuery>(query, queryRef);
  const { viewer, site, activities, communities, memberships, reports, badges, applicants, own } =
    data;
  return (
    <Page title={t('common:pages.dashboard')} intro={t('dashboard.intro', { name: viewer.name })}>
      <SetupChecklist query={data} />
      <MailFailures query={data} />
      <Box component="ul" sx={TALLIES}>
        {site.viewerCanReviewActivities && (
          <Tally
            href="/dashboard/pendingActivities"
            label={t('dashboard.activities')}
            count={activities?.totalCount}
          />
        )}
        {site.viewerCanReviewCommunities && (
          <Tally
            href="/dashboard/pendingCommunities"
            label={t('dashboard.communities')}
            count={communities?.totalCount}
          />
        )}
        {site.viewerCanModerateCommunities && (
          <>
            <Tally
              href="/dashboard/communityUsers?joinStatus=Pending"
              label={t('dashboard.joinRequests')}
              count={memberships?.totalCount}
            />
            <Tally
              href="/dashboard/reports"
              label={t('dashboard.reports')}
              count={reports?.totalCount}
            />
          </>
        )}
        {site.viewerCanReviewBadges && (
          <Tally
            href="/dashboard/pendingBadges"
            label={t('dashboard.badges')}
            count={badges?.totalCount}
          />
        )}
        {site.viewerCanManageActivities && (
          <Tally
            href="/dashboard/applicants?applicantStatuses=Pending"
            label={t('dashboard.applicants')}
            count={applicants?.totalCount}
          />
        )}
        <Tally href="/myActivities" label={t('dashboard.own')} count={own?.totalCount} />
      </Box>
      <Charts query={data} />
    </Page>
  );
}

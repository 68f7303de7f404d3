import { Button, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { RECENT_DAYS } from '#domain/communities/vocabulary.ts';
import type { InsightsPageQuery } from '#web/__generated__/InsightsPageQuery.graphql.ts';
import { insightsSearch } from '#web/features/communities/search.ts';
import { PostRow } from '#web/features/forums/PostRow.tsx';
import { TableDownloads } from '#web/features/spreadsheets/TableDownloads.tsx';
import { Person } from '#web/features/users/Person.tsx';
import { formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';

const query = graphql`
  query InsightsPageQuery($id: ID!, $page: Int, $pageSize: Int) @preloadable {
    community(id: $id) {
      id
      name
      memberCount
      viewerCanInvite
    }
    communityInsights(communityId: $id) {
      newMemberCount
      activeMemberCount
      usedMegabytes
      maxMegabytes
      newMembers {
        joinedAt
        user {
          id
          ...Person_user
        }
      }
      activeMembers {
        messageCount
        user {
          id
          ...Person_user
        }
      }
    }
    posts(filter: { communityId: $id, unansweredOnly: true }, page: $page, first: $pageSize) {
      totalCount
      nodes {
        id
        ...PostRow_post
      }
    }
  }
`;

/* oxlint-disable relay/unused-fields -- the buttons open the address. */
const exportMutation = graphql`
  mutation InsightsPageExportMutation($input: MembershipsExportInput!) {
    membershipsExport(input: $input) {
      download {
        url
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

function PeoplePanel({
  title,
  empty,
  rows,
}: {
  title: string;
  empty: string;
  rows: [id: string, person: ReactNode, detail: string][];
}): ReactNode {
  return (
    <Panel title={title}>
      {rows.length === 0 && <Typography color="textSecondary">{empty}</Typography>}
      {rows.map(([id, person, detail]) => (
        <Stack
          key={id}
          direction="row"
          spacing={1}
          sx={{ alignItems: 'center', justifyContent: 'space-between' }}
        >
          {person}
          <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
            {detail}
          </Typography>
        </Stack>
      ))}
    </Panel>
  );
}

export function InsightsPage({
  queryRef,
  search,
}: ScreenProps<InsightsPageQuery, typeof insightsSearch>): ReactNode {
  const { t } = useTranslation(['communities', 'forums']);
  const {
    community,
    communityInsights: insights,
    posts,
  } = usePreloadedQuery<InsightsPageQuery>(query, queryRef);
  if (!community || !insights || !posts) return <NotFound />;

  const { id, name, memberCount } = community;
  return (
    <DashboardPage
      title={t('menu.insights')}
      intro={t('insights.intro', { name, days: RECENT_DAYS })}
      parents={[{ label: name, href: `/community/${id}` }]}
      actions={
        community.viewerCanInvite && (
          <Button variant="contained" href={`/dashboard/communities/${id}/invitations`}>
            {t('menu.invite')}
          </Button>
        )
      }
    >
      <Columns>
        <PeoplePanel
          title={t('insights.new', { count: insights.newMemberCount })}
          empty={t('insights.noNew')}
          rows={insights.newMembers.map(({ user, joinedAt }) => [
            user.id,
            <Person key="" user={user} />,
            formatDay(joinedAt),
          ])}
        />
        <PeoplePanel
          title={t('insights.active', { count: insights.activeMemberCount })}
          empty={t('insights.noActive')}
          rows={insights.activeMembers.map(({ user, messageCount: count }) => [
            user.id,
            <Person key="" user={user} />,
            t('insights.messages', { count }),
          ])}
        />
      </Columns>
      <Typography variant="h2">{t('insights.unanswered')}</Typography>
      <Results totalCount={posts.totalCount} search={search} empty={t('insights.allAnswered')}>
        <Rows>
          {posts.nodes.map((post) => (
            <PostRow key={post.id} post={post} />
          ))}
        </Rows>
      </Results>
      <Columns>
        <Panel title={t('members', { count: memberCount })}>
          <Typography color="textSecondary">{t('insights.export')}</Typography>
          <Actions>
            <TableDownloads mutation={exportMutation} list={{ communityId: id }} />
          </Actions>
        </Panel>
        <Panel title={t('forums:files.tab')}>
          <Typography color="textSecondary">
            {t('insights.storage', {
              used: Math.ceil(insights.usedMegabytes),
              most: insights.maxMegabytes,
            })}
          </Typography>
          <Link href={`/community/${id}?tab=files`}>{t('insights.seeFiles')}</Link>
        </Panel>
      </Columns>
    </DashboardPage>
  );
}

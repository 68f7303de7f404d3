import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { Announcements_activity$key } from '#web/__generated__/Announcements_activity.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';

const fragment = graphql`
  fragment Announcements_activity on Activity
  @refetchable(queryName: "AnnouncementsPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 20 }, after: { type: "String" }) {
    announcements(first: $first, after: $after) @connection(key: "Announcements_announcements") {
      edges {
        node {
          id
          subject
          body
          sentAt
        }
      }
    }
  }
`;

/** What the organisers wrote to the participants, for those who get no mail or joined later. */
export function Announcements({ activity }: { activity: Announcements_activity$key }): ReactNode {
  const { t } = useTranslation('announcements');
  const list = usePaginationFragment(fragment, activity);
  const nodes = list.data.announcements?.edges.map(({ node }) => node) ?? [];
  if (nodes.length === 0) return null;
  return (
    <Panel title={t('title')}>
      {nodes.map(({ id, subject, body, sentAt }) => (
        <article key={id}>
          <Typography component="h3" sx={{ fontWeight: 650 }}>
            {subject}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {formatMoment(sentAt)}
          </Typography>
          <Typography sx={{ mt: 0.5 }}>
            <PlainText>{body}</PlainText>
          </Typography>
        </article>
      ))}
      <MoreButton list={list} count={20} />
    </Panel>
  );
}

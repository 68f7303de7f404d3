import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Announcements_activity$key } from '#web/__generated__/Announcements_activity.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment Announcements_activity on Activity {
    announcements(first: 100) {
      nodes {
        id
        subject
        body
        sentAt
      }
    }
  }
`;

/** What the organisers wrote to the participants, for those who get no mail or joined later. */
export function Announcements({ activity }: { activity: Announcements_activity$key }): ReactNode {
  const { t } = useTranslation('announcements');
  const nodes = useFragment(fragment, activity).announcements?.nodes ?? [];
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
          <Typography sx={{ mt: 0.5, whiteSpace: 'pre-line' }}>{body}</Typography>
        </article>
      ))}
    </Panel>
  );
}

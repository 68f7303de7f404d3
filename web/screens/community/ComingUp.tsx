import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ComingUp_community$key } from '#web/__generated__/ComingUp_community.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { Teaser } from '#web/ui/Teaser.tsx';

const fragment = graphql`
  fragment ComingUp_community on Community {
    coming: activities(
      filter: { activityAvailabilityFilter: Upcoming }
      first: 3
      sortField: StartingSoonest
    ) @required(action: THROW) {
      nodes {
        id
        title
        periodStartDate
        location
      }
    }
  }
`;

export function ComingUp({ community }: { community: ComingUp_community$key }): ReactNode {
  const { t } = useTranslation('communities');
  const language = useLanguage();
  const { nodes } = useFragment(fragment, community).coming;
  const leafOf = (date: string): ReactNode => (
    <Box
      aria-hidden
      sx={{
        flex: 'none',
        width: 48,
        py: 0.5,
        borderRadius: 1,
        textAlign: 'center',
        bgcolor: 'action.hover',
        fontWeight: 750,
      }}
    >
      <Typography variant="overline" component="div" color="primary">
        {new Date(date).toLocaleDateString(language, { month: 'short', timeZone: 'UTC' })}
      </Typography>
      {Number(date.slice(-2))}
    </Box>
  );
  return (
    nodes.length > 0 && (
      <Panel title={t('comingUp')}>
        {nodes.map(({ id, title, periodStartDate: start, location }) => (
          <Teaser
            key={id}
            href={`/activities/${id}`}
            title={title}
            picture={start && leafOf(start)}
            details={[start && formatDate(start), location]}
          />
        ))}
      </Panel>
    )
  );
}

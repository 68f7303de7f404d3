import { Alert, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Suggested_query$key } from '#web/__generated__/Suggested_query.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { Shelf } from '#web/ui/Shelf.tsx';
import { ActivityCard } from '../activities/ActivityCard.tsx';

const fragment = graphql`
  fragment Suggested_query on Query {
    suggestions {
      interest
      goal
      activity {
        id
        ...ActivityCard_activity
      }
    }
  }
`;

/** Activities that may suit the viewer, each with its strongest reason. */
export function Suggested({ query }: { query: Suggested_query$key }): ReactNode {
  const { t } = useTranslation('home');
  const { label } = useLabels();
  const { suggestions } = useFragment(fragment, query);
  if (suggestions?.length === 0) {
    return (
      <Alert severity="info">
        {t('suggestions.none')} <Link href="/profile">{t('suggestions.profile')}</Link>
      </Alert>
    );
  }
  return (
    <Shelf title={t('suggestions.title')}>
      {suggestions?.map(
        ({ activity, interest, goal }) =>
          activity && (
            <ActivityCard key={activity.id} activity={activity}>
              <Typography
                variant="body2"
                sx={{ mt: 'auto', pt: 1.5, borderTop: 1, borderColor: 'divider' }}
              >
                {(interest && t('suggestions.interest', { interest })) ??
                  (goal && t('suggestions.goal', { goal: label('sdg', goal) })) ??
                  t('suggestions.level')}
              </Typography>
            </ActivityCard>
          ),
      )}
    </Shelf>
  );
}

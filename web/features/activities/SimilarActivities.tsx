import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SimilarActivities_query$key } from '#web/__generated__/SimilarActivities_query.graphql.ts';
import { Shelf } from '#web/ui/Shelf.tsx';
import { ActivityCard } from './ActivityCard.tsx';

const fragment = graphql`
  fragment SimilarActivities_query on Query {
    similar: similarActivities(activityId: $id) {
      id
      ...ActivityCard_activity
    }
  }
`;

export function SimilarActivities({ query }: { query: SimilarActivities_query$key }): ReactNode {
  const { t } = useTranslation('activities');
  const { similar } = useFragment(fragment, query);
  return (
    <Shelf title={t('similar')}>
      {similar?.map((each) => (
        <ActivityCard key={each.id} activity={each} />
      ))}
    </Shelf>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SimilarActivities_activity$key } from '#web/__generated__/SimilarActivities_activity.graphql.ts';
import { Shelf } from '#web/ui/Shelf.tsx';
import { ActivityCard } from './ActivityCard.tsx';

const fragment = graphql`
  fragment SimilarActivities_activity on Activity {
    similar {
      id
      ...ActivityCard_activity
    }
  }
`;

export function SimilarActivities({
  activity,
}: {
  activity: SimilarActivities_activity$key;
}): ReactNode {
  const { t } = useTranslation('activities');
  const { similar } = useFragment(fragment, activity);
  return (
    <Shelf title={t('similar')}>
      {similar?.map((each) => (
        <ActivityCard key={each.id} activity={each} />
      ))}
    </Shelf>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { PartnerActivities_institution$key } from '#web/__generated__/PartnerActivities_institution.graphql.ts';
import { ActivityCard } from '#web/features/activities/ActivityCard.tsx';
import { PartnerSection } from './PartnerSection.tsx';

const fragment = graphql`
  fragment PartnerActivities_institution on Institution
  @refetchable(queryName: "PartnerActivitiesPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 8 }, after: { type: "String" }) {
    activities(first: $first, after: $after) @connection(key: "PartnerActivities_activities") {
      edges {
        node {
          id
          ...ActivityCard_activity
        }
      }
    }
  }
`;

/** The coming activities that belong to a partner. */
export function PartnerActivities({
  institution,
}: {
  institution: PartnerActivities_institution$key;
}): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const list = usePaginationFragment(fragment, institution);
  const cards = (list.data.activities?.edges ?? []).map(({ node }) => (
    <ActivityCard key={node.id} activity={node} />
  ));
  return (
    <PartnerSection
      title={t('common:pages.activities')}
      empty={t('partners.noActivities')}
      cards={cards}
      list={list}
    />
  );
}

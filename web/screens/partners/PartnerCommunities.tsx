import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { PartnerCommunities_institution$key } from '#web/__generated__/PartnerCommunities_institution.graphql.ts';
import { CommunityCard } from '#web/features/communities/CommunityCard.tsx';
import { PartnerSection } from './PartnerSection.tsx';

const fragment = graphql`
  fragment PartnerCommunities_institution on Institution
  @refetchable(queryName: "PartnerCommunitiesPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 8 }, after: { type: "String" }) {
    communities(first: $first, after: $after) @connection(key: "PartnerCommunities_communities") {
      edges {
        node {
          id
          ...CommunityCard_community
        }
      }
    }
  }
`;

/** The communities that belong to a partner. */
export function PartnerCommunities({
  institution,
}: {
  institution: PartnerCommunities_institution$key;
}): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const list = usePaginationFragment(fragment, institution);
  const cards = (list.data.communities?.edges ?? []).map(({ node }) => (
    <CommunityCard key={node.id} community={node} />
  ));
  return (
    <PartnerSection
      title={t('common:pages.communities')}
      empty={t('partners.noCommunities')}
      cards={cards}
      list={list}
    />
  );
}

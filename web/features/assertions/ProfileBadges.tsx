import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { ProfileBadges_user$key } from '#web/__generated__/ProfileBadges_user.graphql.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { AssertionCard } from './AssertionCard.tsx';

const fragment = graphql`
  fragment ProfileBadges_user on User
  @refetchable(queryName: "ProfileBadgesPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 24 }, after: { type: "String" }) {
    shownAssertions(first: $first, after: $after, sortField: CreationDate)
      @connection(key: "ProfileBadges_shownAssertions") {
      edges {
        node {
          id
          ...AssertionCard_assertion
        }
      }
    }
  }
`;

export function ProfileBadges({ user }: { user: ProfileBadges_user$key }): ReactNode {
  const { t } = useTranslation('assertions');
  const list = usePaginationFragment(fragment, user);
  const shown = list.data.shownAssertions?.edges.map(({ node }) => node) ?? [];
  if (shown.length === 0) return null;
  return (
    <Panel title={t('passport.badges')}>
      <CardGrid>
        {shown.map((assertion) => (
          <AssertionCard key={assertion.id} assertion={assertion} />
        ))}
      </CardGrid>
      <MoreButton list={list} count={24} />
    </Panel>
  );
}

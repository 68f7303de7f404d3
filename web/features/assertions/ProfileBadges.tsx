import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ProfileBadges_user$key } from '#web/__generated__/ProfileBadges_user.graphql.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { AssertionCard } from './AssertionCard.tsx';

const fragment = graphql`
  fragment ProfileBadges_user on User {
    shownAssertions(first: 100, sortField: CreationDate) {
      nodes {
        id
        ...AssertionCard_assertion
      }
    }
  }
`;

export function ProfileBadges({ user }: { user: ProfileBadges_user$key }): ReactNode {
  const { t } = useTranslation('assertions');
  const shown = useFragment(fragment, user).shownAssertions?.nodes ?? [];
  if (shown.length === 0) return null;
  return (
    <Panel title={t('passport.badges')}>
      <CardGrid>
        {shown.map((assertion) => (
          <AssertionCard key={assertion.id} assertion={assertion} />
        ))}
      </CardGrid>
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SharedCommunities_user$key } from '#web/__generated__/SharedCommunities_user.graphql.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { Teaser } from '#web/ui/Teaser.tsx';

const fragment = graphql`
  fragment SharedCommunities_user on User {
    sharedCommunities(first: 100) {
      nodes {
        id
        name
        shortDescription
      }
    }
  }
`;

export function SharedCommunities({ user }: { user: SharedCommunities_user$key }): ReactNode {
  const { t } = useTranslation('people');
  const communities = useFragment(fragment, user).sharedCommunities?.nodes ?? [];
  return (
    communities.length > 0 && (
      <Panel title={t('shared')}>
        {communities.map(({ id, name, shortDescription }) => (
          <Teaser key={id} href={`/community/${id}`} title={name} details={[shortDescription]} />
        ))}
      </Panel>
    )
  );
}

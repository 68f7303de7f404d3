import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CommunityFacts_community$key } from '#web/__generated__/CommunityFacts_community.graphql.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';

const fragment = graphql`
  fragment CommunityFacts_community on Community {
    sdgs
    isGlobal
    isForumVisible
    requiresJoinValidation
    provider {
      name
    }
  }
`;

export function CommunityFacts({
  community,
}: {
  community: CommunityFacts_community$key;
}): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const data = useFragment(fragment, community);
  return (
    <Panel>
      <Facts
        facts={[
          [t('common:provider'), data.provider?.name],
          [
            t('joining.label'),
            !data.isGlobal && t(data.requiresJoinValidation ? 'joining.validated' : 'joining.open'),
          ],
          [
            t('common:pages.forum'),
            t(data.isForumVisible ? 'forumAccess.open' : 'forumAccess.members'),
          ],
        ]}
      />
      <SdgList sdgs={data.sdgs} />
    </Panel>
  );
}

import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CommunityDetails_community$key } from '#web/__generated__/CommunityDetails_community.graphql.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';

/* oxlint-disable relay/unused-fields -- the images go to the renderer as a whole. */
const fragment = graphql`
  fragment CommunityDetails_community on Community {
    id
    description
    partnerInstitutionsDetails
    sdgs
    memberCount
    isGlobal
    isForumVisible
    requiresJoinValidation
    thumbnailImage {
      url
    }
    images {
      fileId
      url
    }
    provider {
      name
    }
  }
`;

export function CommunityDetails({
  community,
}: {
  community: CommunityDetails_community$key;
}): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const data = useFragment(fragment, community);
  const aside = (
    <Panel>
      <Facts
        facts={[
          [t('common:provider'), data.provider?.name],
          [
            t('membership'),
            data.isGlobal ? t('everyone') : t('members', { count: data.memberCount }),
          ],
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
  return (
    <>
      <Card>
        <Cover
          id={data.id}
          sdgs={data.sdgs}
          imageUrl={data.thumbnailImage?.url}
          columns={12}
          isLeading
        />
      </Card>
      <WithAside aside={aside}>
        <MarkdownPanel title={t('about')} text={data.description} images={data.images} />
        <MarkdownPanel
          title={t('partners')}
          text={data.partnerInstitutionsDetails}
          images={data.images}
        />
      </WithAside>
    </>
  );
}

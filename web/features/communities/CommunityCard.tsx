import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CommunityCard_community$key } from '#web/__generated__/CommunityCard_community.graphql.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { LinkCard } from '#web/ui/lists/LinkCard.tsx';
import { SdgTiles } from '#web/ui/SdgTiles.tsx';

const fragment = graphql`
  fragment CommunityCard_community on Community {
    id
    name
    shortDescription
    sdgs
    memberCount
    isGlobal
    viewerJoinStatus
    thumbnailImage {
      url
    }
  }
`;

export function CommunityCard({
  community,
}: {
  community: CommunityCard_community$key;
}): ReactNode {
  const { t } = useTranslation('communities');
  const {
    id,
    name,
    shortDescription,
    sdgs,
    memberCount,
    isGlobal,
    viewerJoinStatus,
    thumbnailImage,
  } = useFragment(fragment, community);
  return (
    <LinkCard
      href={`/community/${id}`}
      title={name}
      overline={viewerJoinStatus === 'Accepted' ? t('standing.Accepted') : undefined}
      summary={shortDescription}
      picture={<Cover id={id} sdgs={sdgs} imageUrl={thumbnailImage?.url} />}
    >
      <Stack
        direction="row"
        spacing={1}
        sx={{ justifyContent: 'space-between', alignItems: 'center', flexWrap: 'wrap' }}
      >
        <SdgTiles sdgs={sdgs} />
        <Typography variant="body2" color="textSecondary">
          {isGlobal ? t('everyone') : t('members', { count: memberCount })}
        </Typography>
      </Stack>
    </LinkCard>
  );
}

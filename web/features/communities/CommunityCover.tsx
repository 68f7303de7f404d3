import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CommunityCover_community$key } from '#web/__generated__/CommunityCover_community.graphql.ts';
import { Cover } from '#web/ui/Cover.tsx';

const fragment = graphql`
  fragment CommunityCover_community on Community {
    id
    sdgs
    thumbnailImage {
      url
    }
  }
`;

export function CommunityCover({
  community,
}: {
  community: CommunityCover_community$key;
}): ReactNode {
  const { id, sdgs, thumbnailImage } = useFragment(fragment, community);
  return (
    <Card>
      <Cover
        id={id}
        sdgs={sdgs}
        imageUrl={thumbnailImage?.url}
        columns={thumbnailImage ? 12 : 22}
        isLeading
      />
    </Card>
  );
}

import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { DetailsTab_community$key } from '#web/__generated__/DetailsTab_community.graphql.ts';
import type { RecentThreads_query$key } from '#web/__generated__/RecentThreads_query.graphql.ts';
import { CommunityCover } from '#web/features/communities/CommunityCover.tsx';
import { CommunityFacts } from '#web/features/communities/CommunityFacts.tsx';
import { CommunityTexts } from '#web/features/communities/CommunityTexts.tsx';
import { communitySearch } from '#web/features/communities/search.ts';
import { RecentThreads } from '#web/features/forums/RecentThreads.tsx';
import { MemberFaces } from '#web/features/people/MemberFaces.tsx';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { Boundaries } from '#web/ui/Boundaries.tsx';
import { ComingUp } from './ComingUp.tsx';
import { CommunityActivities } from './CommunityActivities.tsx';

const ListingPrompt = lazy(async () => ({
  default: (await import('#web/features/people/ListingPrompt.tsx')).ListingPrompt,
}));

const fragment = graphql`
  fragment DetailsTab_community on Community {
    id
    status
    viewerJoinStatus
    ...CommunityCover_community
    ...CommunityTexts_community
    ...CommunityFacts_community
    ...MemberFaces_community
    ...ComingUp_community
    ...CommunityActivities_community
  }
`;

interface DetailsTabProps {
  community: DetailsTab_community$key;
  latest: RecentThreads_query$key;
  /** Why the viewer cannot read the forums, if so. */
  closed: string | null;
  /** The viewer has yet to choose whether to be listed. */
  isUnasked: boolean;
  search: SearchOf<typeof communitySearch>;
}

/** On a phone the two columns interleave, so that talk, people and dates all come before the long texts. */
const COLUMN = {
  display: { xs: 'contents', md: 'flex' },
  flexDirection: 'column',
  gap: 3,
  minWidth: 0,
};
const LATER = { display: 'contents', '& > *': { order: 1 } };

export function DetailsTab({
  community,
  latest,
  closed,
  isUnasked,
  search,
}: DetailsTabProps): ReactNode {
  const data = useFragment(fragment, community);
  const isApproved = data.status === 'Approved';
  return (
    <>
      <CommunityCover community={data} />

      <Box
        sx={{
          display: 'grid',
          gap: 3,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 360px' },
        }}
      >
        <Box sx={COLUMN}>
          <Boundaries>
            {isApproved && <RecentThreads query={latest} communityId={data.id} closed={closed} />}
          </Boundaries>
          <Box sx={LATER}>
            <CommunityTexts community={data} />
          </Box>
        </Box>
        <Box sx={COLUMN}>
          <Boundaries>
            {isApproved && <MemberFaces community={data} />}
            <ComingUp community={data} />
          </Boundaries>
          <Suspense>
            {isUnasked && data.viewerJoinStatus === 'Accepted' && <ListingPrompt />}
          </Suspense>
          <Box sx={LATER}>
            <Boundaries>
              <CommunityFacts community={data} />
            </Boundaries>
          </Box>
        </Box>
      </Box>
      <Boundaries>
        <CommunityActivities community={data} search={search} />
      </Boundaries>
    </>
  );
}

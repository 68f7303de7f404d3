import type { ComponentProps, ReactNode } from 'react';
import { CommunityDetails } from '#web/features/communities/CommunityDetails.tsx';
import { CommunityActivities } from './CommunityActivities.tsx';

type Hosted = ComponentProps<typeof CommunityActivities>;

interface DetailsTabProps extends ComponentProps<typeof CommunityDetails> {
  hosted: Hosted['community'];
  search: Hosted['search'];
}

export function DetailsTab({ community, hosted, search }: DetailsTabProps): ReactNode {
  return (
    <>
      <CommunityDetails community={community} />
      <CommunityActivities community={hosted} search={search} />
    </>
  );
}

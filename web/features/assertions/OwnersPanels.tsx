import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { OwnersPanels_assertion$key } from '#web/__generated__/OwnersPanels_assertion.graphql.ts';
import type { OwnersPanels_user$key } from '#web/__generated__/OwnersPanels_user.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { KeepAccountPrompt } from '../accounts/KeepAccountPrompt.tsx';
import { Corrections } from './Corrections.tsx';
import { SharePanel } from './SharePanel.tsx';

const assertionFragment = graphql`
  fragment OwnersPanels_assertion on Assertion {
    viewerCanShare
    viewerCanRevoke
    ...SharePanel_assertion
    ...Corrections_assertion
  }
`;

const userFragment = graphql`
  fragment OwnersPanels_user on User {
    ...KeepAccountPrompt_user
  }
`;

interface OwnersPanelsProps {
  assertion: OwnersPanels_assertion$key;
  viewer?: OwnersPanels_user$key | null;
}

/** What a badge's holder and its issuers can do with it, and a visitor need not load. */
export function OwnersPanels({ assertion, viewer }: OwnersPanelsProps): ReactNode {
  const data = useFragment(assertionFragment, assertion);
  const user = useFragment(userFragment, viewer);
  return (
    <>
      {data.viewerCanRevoke && (
        <Actions>
          <Corrections assertion={data} />
        </Actions>
      )}
      {data.viewerCanShare && user && <KeepAccountPrompt user={user} />}
      {data.viewerCanShare && <SharePanel assertion={data} />}
    </>
  );
}

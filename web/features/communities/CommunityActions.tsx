import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { communityRequestChangesInput } from '#domain/communities/inputs.ts';
import type { CommunityActions_community$key } from '#web/__generated__/CommunityActions_community.graphql.ts';
import { ApprovalActions } from '#web/ui/ApprovalActions.tsx';
import { useHighlight } from './useHighlight.ts';

const fragment = graphql`
  fragment CommunityActions_community on Community {
    id
    version
    isHighlighted
    viewerCanEdit
    viewerCanSubmit
    viewerCanReview
    viewerCanHighlight
    viewerCanModerate
  }
`;

const mutations = {
  submit: graphql`
    mutation CommunityActionsSubmitMutation($input: CommunitySubmitInput!) {
      communitySubmit(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  approve: graphql`
    mutation CommunityActionsApproveMutation($input: CommunityApproveInput!) {
      communityApprove(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  reject: graphql`
    mutation CommunityActionsRequestChangesMutation($input: CommunityRequestChangesInput!) {
      communityRequestChanges(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
};

/** What takes a community through its approval, and the commonest tasks in a row of the dashboard. */
export function CommunityActions({
  community,
}: {
  community: CommunityActions_community$key;
}): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const data = useFragment(fragment, community);
  const { id, version, isHighlighted } = data;
  const [highlight, isHighlighting] = useHighlight();
  return (
    <>
      <ApprovalActions
        item={{ id, version }}
        can={{
          edit: data.viewerCanEdit,
          submit: data.viewerCanSubmit,
          review: data.viewerCanReview,
        }}
        editHref={`/dashboard/communities/${id}/edit`}
        mutations={mutations}
        rejection={{
          label: t('common:review.requestChanges'),
          schema: communityRequestChangesInput,
        }}
      />
      {data.viewerCanHighlight && (
        <Button
          loading={isHighlighting}
          onClick={() => highlight({ id, isHighlighted: !isHighlighted })}
        >
          {t(isHighlighted ? 'highlight.remove' : 'highlight.add')}
        </Button>
      )}
      {data.viewerCanModerate && (
        <Button href={`/dashboard/communityUsers?communityId=${id}`}>{t('membership')}</Button>
      )}
    </>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { MEMBERSHIP_DECISIONS } from '#domain/communities/vocabulary.ts';
import type { Problem } from '#domain/platform/errors.ts';
import type { decisionsMutation } from '#web/__generated__/decisionsMutation.graphql.ts';
import type { MemberActions_membership$key } from '#web/__generated__/MemberActions_membership.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { decideMutation, isHarsh } from './decisions.ts';
import { RoleChoice } from './RoleChoice.tsx';

const fragment = graphql`
  fragment MemberActions_membership on Membership {
    id
    version
    viewerCanAccept
    viewerCanDecline
    viewerCanRemove
    viewerCanBan
    viewerCanUnban
    ...RoleChoice_membership
  }
`;

export function MemberActions({
  membership,
}: {
  membership: MemberActions_membership$key;
}): ReactNode {
  const { t } = useTranslation('communities');
  const data = useFragment(fragment, membership);
  const item = { id: data.id, expectedVersion: data.version };
  const [decide, isDeciding] = useCommand<decisionsMutation>(decideMutation, {
    onDone({ outcome }) {
      const error = outcome?.rows[0]?.error as Problem | null | undefined;
      if (error) showToast('error', translateProblem(error));
      else showToast('success', t('people.decided'));
    },
  });

  const can = {
    Accept: data.viewerCanAccept,
    Decline: data.viewerCanDecline,
    Remove: data.viewerCanRemove,
    Ban: data.viewerCanBan,
    Unban: data.viewerCanUnban,
  };
  const decisions = MEMBERSHIP_DECISIONS.filter((decision) => can[decision]).map((decision) => {
    const run = (): void => decide({ decision, items: [item] });
    return isHarsh(decision) ? (
      <ConfirmButton
        key={decision}
        color="error"
        label={t(`decisions.${decision}`)}
        warning={t(`warnings.${decision}`)}
        loading={isDeciding}
        onConfirm={run}
      />
    ) : (
      <Button key={decision} variant="outlined" loading={isDeciding} onClick={run}>
        {t(`decisions.${decision}`)}
      </Button>
    );
  });

  return (
    <>
      <RoleChoice membership={data} />
      {decisions}
    </>
  );
}

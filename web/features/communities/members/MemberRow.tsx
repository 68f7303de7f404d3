import { Button, MenuItem, TextField, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import {
  COMMUNITY_ROLES,
  type CommunityRole,
  MEMBERSHIP_DECISIONS,
} from '#domain/communities/vocabulary.ts';
import type { Problem } from '#domain/platform/errors.ts';
import type { decisionsMutation } from '#web/__generated__/decisionsMutation.graphql.ts';
import type { MemberRow_membership$key } from '#web/__generated__/MemberRow_membership.graphql.ts';
import type { MemberRowRoleMutation } from '#web/__generated__/MemberRowRoleMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { JOIN_TONES } from '../tones.ts';
import { decideMutation, isHarsh } from './decisions.ts';

const fragment = graphql`
  fragment MemberRow_membership on Membership {
    id
    version
    status
    role
    reason
    requestedAt
    viewerCanAccept
    viewerCanDecline
    viewerCanRemove
    viewerCanBan
    viewerCanUnban
    viewerCanAssignRole
    user {
      name
      surname
      institution {
        name
      }
    }
    community {
      name
    }
  }
`;

const roleMutation = graphql`
  mutation MemberRowRoleMutation($input: MembershipAssignRoleInput!) {
    membershipAssignRole(input: $input) {
      userErrors {
        code
        field
        params
      }
    }
  }
`;

export function MemberRow({ membership }: { membership: MemberRow_membership$key }): ReactNode {
  const { t } = useTranslation('communities');
  const { label } = useLabels();
  const data = useFragment(fragment, membership);
  const { id, user, status } = data;
  const item = { id, expectedVersion: data.version };
  const [assign, isAssigning] = useCommand<MemberRowRoleMutation>(roleMutation, {
    success: t('people.roleChanged'),
  });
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
  const roleChoice = data.viewerCanAssignRole && (
    <TextField
      select
      size="small"
      label={t('people.role')}
      value={data.role}
      disabled={isAssigning}
      onChange={({ target }) => assign({ ...item, role: target.value as CommunityRole })}
      sx={{ width: 170 }}
    >
      {COMMUNITY_ROLES.map((role) => (
        <MenuItem key={role} value={role}>
          {label('communityRole', role)}
        </MenuItem>
      ))}
    </TextField>
  );

  return (
    <Row
      selectId={id}
      title={[user?.name, user?.surname].join(' ')}
      details={[
        data.community?.name,
        user?.institution?.name,
        !roleChoice && status === 'Accepted' && label('communityRole', data.role),
        formatDay(data.requestedAt),
      ]}
      status={<StatusChip label={label('joinStatus', status)} tone={JOIN_TONES[status]} />}
      actions={
        <>
          {roleChoice}
          {decisions}
        </>
      }
    >
      {data.reason && (
        <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
          {data.reason}
        </Typography>
      )}
    </Row>
  );
}

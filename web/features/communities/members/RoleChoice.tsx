import { Link, MenuItem, TextField, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { COMMUNITY_ROLES, type CommunityRole } from '#domain/communities/vocabulary.ts';
import type { RoleChoice_membership$key } from '#web/__generated__/RoleChoice_membership.graphql.ts';
import type { RoleChoiceMutation } from '#web/__generated__/RoleChoiceMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { signedInId } from '#web/platform/session/tokens.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { useLabels } from '#web/ui/options.ts';

const fragment = graphql`
  fragment RoleChoice_membership on Membership {
    id
    version
    role
    isLastOwner
    viewerCanAssignRole
    user {
      id
    }
    community {
      id
      viewerCanHandOver
    }
  }
`;

const mutation = graphql`
  mutation RoleChoiceMutation($input: MembershipAssignRoleInput!) {
    membershipAssignRole(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function RoleChoice({ membership }: { membership: RoleChoice_membership$key }): ReactNode {
  const { t } = useTranslation('communities');
  const { label } = useLabels();
  const { id, version, role, user, community, ...data } = useFragment(fragment, membership);
  const [asked, setAsked] = useState<CommunityRole>();
  const [run, isAssigning] = useCommand<RoleChoiceMutation>(mutation, {
    success: t('people.roleChanged'),
  });
  function assign(chosen: CommunityRole): void {
    setAsked(undefined);
    run({ id, expectedVersion: version, role: chosen });
  }

  if (data.isLastOwner && community?.viewerCanHandOver) {
    return (
      <Typography variant="body2" color="textSecondary">
        <Link href={`/community/${community.id}`}>{t('people.lastOwner')}</Link>
      </Typography>
    );
  }
  if (!data.viewerCanAssignRole) return null;
  // An Owner who steps down cannot step back up.
  const choose = role === 'Owner' && user?.id === signedInId() ? setAsked : assign;
  return (
    <>
      <TextField
        select
        size="small"
        label={t('people.role')}
        value={role}
        disabled={isAssigning}
        onChange={({ target }) => choose(target.value as CommunityRole)}
        // On a phone it has a line of its own, with room above for its label.
        sx={{ width: { xs: '100%', sm: 140 }, mt: { xs: 1, md: 0 } }}
      >
        {COMMUNITY_ROLES.map((each) => (
          <MenuItem key={each} value={each}>
            {label('communityRole', each)}
          </MenuItem>
        ))}
      </TextField>
      {asked && (
        <ConfirmDialog
          open
          color="error"
          label={t('stepDown.label')}
          warning={t('stepDown.warning', { role: label('communityRole', asked) })}
          onClose={() => setAsked(undefined)}
          onConfirm={() => assign(asked)}
        />
      )}
    </>
  );
}

import { FormControlLabel, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ProfileSwitch_assertion$key } from '#web/__generated__/ProfileSwitch_assertion.graphql.ts';
import type { ProfileSwitchMutation } from '#web/__generated__/ProfileSwitchMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const fragment = graphql`
  fragment ProfileSwitch_assertion on Assertion {
    id
    name
    isOnProfile
    viewerCanShare
  }
`;

const mutation = graphql`
  mutation ProfileSwitchMutation($input: AssertionSetOnProfileInput!) {
    assertionSetOnProfile(input: $input) {
      assertion {
        ...ProfileSwitch_assertion
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ProfileSwitch({
  assertion,
}: {
  assertion: ProfileSwitch_assertion$key;
}): ReactNode {
  const { t } = useTranslation('assertions');
  const { id, name, isOnProfile, viewerCanShare } = useFragment(fragment, assertion);
  const [set] = useCommand<ProfileSwitchMutation>(mutation, { changesNothing: true });
  if (!viewerCanShare) return null;
  return (
    <FormControlLabel
      // Above the link that covers a wallet's card.
      sx={{ position: 'relative', zIndex: 1 }}
      label={t('share.onProfile')}
      control={
        <Switch
          checked={isOnProfile}
          slotProps={{
            input: { role: 'switch', 'aria-label': `${t('share.onProfile')}: ${name}` },
          }}
          onChange={(_, isOn) => set({ id, isOnProfile: isOn })}
        />
      }
    />
  );
}

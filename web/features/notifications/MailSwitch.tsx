import { FormControlLabel, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MailSwitch_user$key } from '#web/__generated__/MailSwitch_user.graphql.ts';
import type { MailSwitchMutation } from '#web/__generated__/MailSwitchMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

const fragment = graphql`
  fragment MailSwitch_user on User {
    id
    version
    sendNotifications
  }
`;

const mutation = graphql`
  mutation MailSwitchMutation($input: UserUpdateInput!) {
    userUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function MailSwitch({ user }: { user: MailSwitch_user$key }): ReactNode {
  const { t } = useTranslation('notifications');
  const { id, version, sendNotifications } = useFragment(fragment, user);
  const [update] = useCommand<MailSwitchMutation>(mutation);
  return (
    <FormControlLabel
      label={t('preferences.switch')}
      control={
        <Switch
          checked={Boolean(sendNotifications)}
          onChange={(_, isOn) => update({ id, expectedVersion: version, sendNotifications: isOn })}
        />
      }
    />
  );
}

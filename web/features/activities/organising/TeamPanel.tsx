import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { TeamPanel_activity$key } from '#web/__generated__/TeamPanel_activity.graphql.ts';
import type { TeamPanelRemoveMutation } from '#web/__generated__/TeamPanelRemoveMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { Person } from '../../users/Person.tsx';
import { useFullName } from '../../users/useFullName.ts';
import { CoOrganiserDialog, HandOverDialog, InstitutionsDialog } from './TeamDialogs.tsx';

const fragment = graphql`
  fragment TeamPanel_activity on Activity {
    id
    version
    viewerCanHandOver
    coordinator {
      ...Person_user
    }
    coOrganisers {
      id
      ...useFullName_user
      ...Person_user
    }
    institutions {
      id
    }
  }
`;

const removeMutation = graphql`
  mutation TeamPanelRemoveMutation($input: ActivityRemoveCoOrganiserInput!) {
    activityRemoveCoOrganiser(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const LINE = { justifyContent: 'space-between', alignItems: 'center' };

export function TeamPanel({ activity }: { activity: TeamPanel_activity$key }): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const fullName = useFullName();
  const { id, version, viewerCanHandOver, coordinator, coOrganisers, institutions } = useFragment(
    fragment,
    activity,
  );
  const fixed = { id, expectedVersion: version };
  const [remove] = useCommand<TeamPanelRemoveMutation>(removeMutation, {
    success: t('team.removed'),
  });
  return (
    <Panel title={t('team.title')}>
      <Stack component="ul" spacing={1} sx={{ m: 0, p: 0 }}>
        <Stack component="li" direction="row" spacing={1} sx={LINE}>
          {coordinator && <Person user={coordinator} />}
          <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
            {t('coordinator')}
          </Typography>
        </Stack>
        {coOrganisers?.map((person) => (
          <Stack key={person.id} component="li" direction="row" spacing={1} sx={LINE}>
            <Person user={person} />
            <ConfirmButton
              size="small"
              color="error"
              label={t('common:form.remove')}
              warning={t('team.removeWarning', { name: fullName(person) })}
              onConfirm={() => remove({ ...fixed, userId: person.id })}
            />
          </Stack>
        ))}
      </Stack>
      <Actions>
        <DialogButton size="small" variant="outlined" label={t('team.add')}>
          {(close) => <CoOrganiserDialog fixed={fixed} onClose={close} />}
        </DialogButton>
        {viewerCanHandOver && (
          <DialogButton size="small" variant="outlined" label={t('team.handOver')}>
            {(close) => <HandOverDialog fixed={fixed} onClose={close} />}
          </DialogButton>
        )}
        <DialogButton size="small" variant="outlined" label={t('team.institutions')}>
          {(close) => (
            <InstitutionsDialog
              fixed={fixed}

              institutionIds={institutions?.map((each) => each.id) ?? []}
              onClose={close}
            />
          )}
        </DialogButton>
      </Actions>
    </Panel>
  );
}

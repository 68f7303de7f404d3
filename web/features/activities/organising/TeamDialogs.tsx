import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { organisingEndpoints as endpoints } from '#domain/activities/organising.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import type { TeamDialogsAddMutation } from '#web/__generated__/TeamDialogsAddMutation.graphql.ts';
import type { TeamDialogsHandOverMutation } from '#web/__generated__/TeamDialogsHandOverMutation.graphql.ts';
import type { TeamDialogsInstitutionsMutation } from '#web/__generated__/TeamDialogsInstitutionsMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';
import { personPicker } from '../../users/personPicker.ts';

const addMutation = graphql`
  mutation TeamDialogsAddMutation($input: ActivityAddCoOrganiserInput!) {
    activityAddCoOrganiser(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const institutionsMutation = graphql`
  mutation TeamDialogsInstitutionsMutation($input: ActivitySetInstitutionsInput!) {
    activitySetInstitutions(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const handOverMutation = graphql`
  mutation TeamDialogsHandOverMutation($input: ActivityHandOverInput!) {
    activityHandOver(input: $input) {
      activity {
        viewerCanManage
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

interface TeamDialogProps {
  fixed: Versioned;
  onClose: () => void;
}

export function CoOrganiserDialog({ fixed, onClose }: TeamDialogProps): ReactNode {
  const { t } = useTranslation('activities');
  const form = useCommandForm<TeamDialogsAddMutation>({
    mutation: addMutation,
    schema: endpoints.addCoOrganiser.input,
    values: { userId: null },
    fixed,
    success: t('team.added'),
    onDone: onClose,
  });
  return (
    <FormDialog title={t('team.add')} submitLabel={t('team.add')} form={form} onClose={onClose}>
      <PickerInput
        source={personPicker}
        name="userId"
        label={t('team.person')}
        hint={t('team.addHint')}
        required
      />
    </FormDialog>
  );
}

export function HandOverDialog({ fixed, onClose }: TeamDialogProps): ReactNode {
  const { t } = useTranslation('activities');
  const form = useCommandForm<TeamDialogsHandOverMutation>({
    mutation: handOverMutation,
    schema: endpoints.handOver.input,
    values: { userId: null, keepAsCoOrganiser: false },
    fixed,
    success: t('team.handedOver'),
    failure: t('team.handOverFailed'),
    goTo: ({ activity }) =>
      activity?.viewerCanManage ? `/dashboard/activities/${fixed.id}/view` : '/dashboard',
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('team.handOver')}
      submitLabel={t('team.handOver')}
      form={form}
      onClose={onClose}
    >
      <PickerInput
        source={personPicker}
        name="userId"
        label={t('team.newCoordinator')}
        hint={t('team.handOverHint')}
        required
      />
      <CheckInput name="keepAsCoOrganiser" label={t('team.keep')} />
    </FormDialog>
  );
}

export function InstitutionsDialog({
  fixed,
  onClose,
  institutionIds,
}: TeamDialogProps & { institutionIds: string[] }): ReactNode {
  const { t } = useTranslation('activities');
  const form = useCommandForm<TeamDialogsInstitutionsMutation>({
    mutation: institutionsMutation,
    schema: endpoints.setInstitutions.input,
    values: { institutionIds },
    fixed,
    success: t('team.institutionsSaved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('team.institutions')}
      submitLabel={t('team.save')}
      form={form}
      onClose={onClose}
    >
      <PickerInput
        name="institutionIds"
        label={t('fields.institutionIds')}
        source={institutionPicker}
      />
    </FormDialog>
  );
}

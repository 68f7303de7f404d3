import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { institutionCreateInput } from '#domain/institutions/inputs.ts';
import type { AddInstitutionDialogMutation } from '#web/__generated__/AddInstitutionDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { InstitutionFields } from './InstitutionFields.tsx';

const mutation = graphql`
  mutation AddInstitutionDialogMutation($input: InstitutionCreateInput!) {
    institutionCreate(input: $input) {
      institution {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function AddInstitutionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['institutions', 'common']);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const form = useCommandForm<AddInstitutionDialogMutation>({
    mutation,
    schema: institutionCreateInput,
    values: {
      name: '',
      domain: '',
      additionalKnownDomains: [],
      city: '',
      country: '',
      latitude: null,
      longitude: null,
      timeZone,
      logoId: null,
    },
    success: t('added'),
    goTo: ({ institution }) => `/dashboard/institutions/${institution?.id}`,
  });
  return (
    <FormDialog title={t('add')} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <InstitutionFields />
    </FormDialog>
  );
}

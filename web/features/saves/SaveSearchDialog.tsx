import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { savedSearchInput } from '#domain/saves/contract.ts';
import type {
  SaveSearchDialogMutation,
  WatchedFilterInput,
} from '#web/__generated__/SaveSearchDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';

const mutation = graphql`
  mutation SaveSearchDialogMutation($input: SavedSearchCreateInput!) {
    savedSearchCreate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SaveSearchDialog({
  filter,
  onClose,
}: {
  filter: WatchedFilterInput;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const form = useCommandForm<SaveSearchDialogMutation>({
    mutation,
    schema: savedSearchInput,
    values: { name: filter.search ?? '' },
    fixed: { filter },
    success: t('saving.searchDone'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('saving.search')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <TextInput name="name" label={t('saving.name')} hint={t('saving.searchHint')} required />
    </FormDialog>
  );
}

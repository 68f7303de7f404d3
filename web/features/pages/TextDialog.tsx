import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { pageEndpoints, type SitePage } from '#domain/pages/contract.ts';
import type { TextDialogMutation } from '#web/__generated__/TextDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';

const mutation = graphql`
  mutation TextDialogMutation($input: SitePageUpdateInput!) {
    sitePageUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function TextDialog({
  title,
  page: { name, version, body },
  onClose,
}: {
  title: string;
  page: SitePage;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const form = useCommandForm<TextDialogMutation>({
    mutation,
    schema: pageEndpoints.update.input,
    values: { body },
    fixed: { name, expectedVersion: version },
    onDone: onClose,
  });
  return (
    <FormDialog title={title} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <TranslatedInput name="body" label={t('text')} Input={MarkdownInput} rows={8} required />
    </FormDialog>
  );
}

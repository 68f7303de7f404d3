import { DialogContentText } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import { CODE_PAGES } from '#domain/spreadsheets/vocabulary.ts';
import type { ImportReport_report$key } from '#web/__generated__/ImportReport_report.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { problemIn, useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { ImportReport } from './ImportReport.tsx';

type Report = ImportReport_report$key & {
  isApplied: boolean;
  problemCount: number;
  codePage: string | null;
};

interface ImportCommand {
  variables: { input: Record<string, unknown> };
  response: Record<string, { report: Report | null; userErrors: object[] }>;
}

interface ImportDialogProps {
  title: string;
  intro: ReactNode;
  /** Selects `report { isApplied problemCount codePage ...ImportReport_report }`. */
  mutation: GraphQLTaggedNode;
  schema: z.ZodType;
  /** The first values of the fields in `children`. */
  values?: object;
  onClose: () => void;
  children?: ReactNode;
}

/** Checks a file first, and imports it only once its preview has been seen without problems. */
export function ImportDialog({
  title,
  intro,
  mutation,
  schema,
  values,
  onClose,
  children,
}: ImportDialogProps): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const [checked, setChecked] = useState<{ report: Report; of: string }>();
  const form = useCommandForm<ImportCommand>({
    mutation,
    schema,
    values: { ...values, fileId: null, codePage: null },
    onDone({ report }) {
      if (report && !report.isApplied)
        return setChecked({ report, of: JSON.stringify(form.fields.getValues()) });
      showToast('success', t('imported'));
      onClose();
    },
  });

  // A preview is of one file and one set of choices.
  const typed = useWatch({ control: form.fields.control });
  const report = checked?.of === JSON.stringify(typed) ? checked.report : undefined;
  const isReady = report?.problemCount === 0;
  const needsCodePage =
    Boolean(typed.codePage ?? checked?.report.codePage) ||
    problemIn(form.fields.formState.errors.root?.command)?.code === 'AMBIGUOUS_ENCODING';

  return (
    <FormDialog
      title={title}
      submitLabel={t(isReady ? 'import' : 'check')}
      form={{ ...form, submit: (event) => form.submit(event, { checkOnly: !isReady }) }}
      onClose={onClose}
    >
      <DialogContentText>{intro}</DialogContentText>
      {children}
      <FileInput name="fileId" label={t('file')} purpose="Table" />
      {needsCodePage && (
        <ChoiceInput
          name="codePage"
          label={t('codePage')}
          options={CODE_PAGES.map((value) => ({ value, label: t(`codePages.${value}`) }))}
        />
      )}
      {report && <ImportReport report={report} />}
    </FormDialog>
  );
}

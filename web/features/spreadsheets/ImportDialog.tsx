import { DialogContentText } from '@mui/material';
import { type ReactNode, useReducer, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import type { ImportReport_report$key } from '#web/__generated__/ImportReport_report.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { CodePageInput } from './CodePageInput.tsx';
import { ImportReport } from './ImportReport.tsx';

type Report = ImportReport_report$key & {
  isApplied: boolean;
  problemCount: number;
};

interface ImportCommand {
  variables: { input: Record<string, unknown> };
  response: Record<string, { report: Report | null; userErrors: object[] }>;
}

interface ImportDialogProps {
  title: string;
  intro: ReactNode;
  /** Selects `report { isApplied problemCount ...ImportReport_report }`. */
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
  // A code page is chosen for one file, and would misread the next.
  const [fileCount, countFile] = useReducer((count: number) => count + 1, 0);
  function startAfresh(): void {
    form.fields.setValue('codePage', null);
    form.fields.clearErrors('root');
    countFile();
  }
  const isReady = report?.problemCount === 0;
  return (
    <FormDialog
      title={title}
      submitLabel={t(isReady ? 'import' : 'check')}
      form={{ ...form, submit: (event) => form.submit(event, { checkOnly: !isReady }) }}
      onClose={onClose}
    >
      <DialogContentText>{intro}</DialogContentText>
      {children}
      <FileInput name="fileId" label={t('file')} purpose="Table" onUploaded={startAfresh} />
      <CodePageInput key={fileCount} />
      {report && <ImportReport report={report} />}
    </FormDialog>
  );
}

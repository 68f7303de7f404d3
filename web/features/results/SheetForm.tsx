import { Button, Card, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { z } from 'zod';
import type { SheetForm_enrollments$key } from '#web/__generated__/SheetForm_enrollments.graphql.ts';
import type { SheetFormMutation } from '#web/__generated__/SheetFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TABLE_STYLE } from '#web/ui/table/style.ts';
import { columnsOf } from './CellInput.tsx';
import { type Counts, ReleaseButton } from './ReleaseButton.tsx';
import { type Cells, cellsSchema, fromCells, type Sheet, toCells } from './sheet.ts';
import { SheetRow } from './SheetRow.tsx';

/* oxlint-disable relay/unused-fields -- each result becomes a row's values. */
const fragment = graphql`
  fragment SheetForm_enrollments on Enrollment @relay(plural: true) {
    id
    viewerCanRecordResult
    result {
      isPassed
      mark
      credits
    }
    ...SheetRow_enrollment
  }
`;

const mutation = graphql`
  mutation SheetFormMutation($input: ResultSheetSaveInput!) {
    resultSheetSave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const schema = z.object({ rows: z.record(z.string(), cellsSchema) });

interface SheetFormProps {
  sheet: Sheet;
  enrollments: SheetForm_enrollments$key;
  counts: Counts;
}

/** Its rows go by id, so that the edits of two organisers can be merged cell by cell. */
export function SheetForm({ sheet, enrollments, counts }: SheetFormProps): ReactNode {
  const { t } = useTranslation(['results', 'common']);
  const listed = useFragment(fragment, enrollments);
  const open = listed.filter(({ viewerCanRecordResult }) => viewerCanRecordResult);
  const saved = Object.fromEntries(open.map(({ id, result }) => [id, toCells(result)]));
  const form = useCommandForm<SheetFormMutation>({
    mutation,
    schema,
    values: { rows: saved } as object,
    fixed: { activityId: sheet.activityId, expectedVersion: sheet.version },
    toInput: ({ rows }) => ({
      items: Object.entries(rows as Record<string, Cells>)
        .filter(([id, cells]) => id in saved && JSON.stringify(cells) !== JSON.stringify(saved[id]))
        .map(([id, cells]) => ({ id, ...fromCells(cells) })),
    }),
    toField: (path, { items }) =>
      path.replace(/^items\.(\d+)/, (_, index: string) => `rows.${items[Number(index)]?.id}`),
    success: t('sheet.saved'),
  });
  const { getValues, setValue, reset, resetField, formState } = form.fields;

  // Confirming someone's participation adds a row, but gives the sheet no new version to follow.
  useEffect(() => {
    for (const [id, cells] of Object.entries(saved))
      if (getValues(`rows.${id}.isPassed`) === undefined)
        resetField(`rows.${id}`, { defaultValue: cells });
  });

  function passTheRest(): void {
    for (const { id } of open.filter((row) => !getValues(`rows.${row.id}.isPassed`))) {
      setValue(`rows.${id}.isPassed`, 'Passed', { shouldDirty: true });
      if (!getValues(`rows.${id}.credits`))
        setValue(`rows.${id}.credits`, String(sheet.available), { shouldDirty: true });
    }
  }
  const isReady = counts.draftCount > 0 && !formState.isDirty;
  const actions = (
    <>
      {open.some(({ result }) => !result) && (
        <Button onClick={passTheRest}>{t('sheet.passTheRest')}</Button>
      )}
      {open.length > 0 && (
        <SubmitButton variant={isReady ? 'outlined' : 'contained'}>{t('sheet.save')}</SubmitButton>
      )}
      {isReady && <ReleaseButton sheet={sheet} counts={counts} />}
    </>
  );
  return (
    <Form form={form} actions={actions} onClose={() => reset()}>
      <Card sx={{ overflowX: 'auto' }}>
        <Table size="small" aria-label={t('title')} sx={TABLE_STYLE}>
          <TableHead sx={{ '&&&': { display: { xs: 'none', md: 'table-header-group' } } }}>
            <TableRow>
              {(['participant', ...columnsOf(sheet), 'standing'] as const).map((column) => (
                <TableCell key={column}>{t(`columns.${column}`)}</TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {listed.map((row) => (
              <SheetRow key={row.id} sheet={sheet} enrollment={row} />
            ))}
          </TableBody>
        </Table>
      </Card>
    </Form>
  );
}

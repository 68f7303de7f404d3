import { Stack, TableCell, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SheetRow_enrollment$key } from '#web/__generated__/SheetRow_enrollment.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { RowTitle } from '#web/ui/lists/row-title.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { TranscriptButton } from '../transcripts/TranscriptButton.tsx';
import { useFullName } from '../users/useFullName.ts';
import { CellInput, columnsOf } from './CellInput.tsx';
import { CorrectionDialog } from './CorrectionDialog.tsx';
import { type Sheet, verdictOf } from './sheet.ts';

const fragment = graphql`
  fragment SheetRow_enrollment on Enrollment {
    id
    viewerCanRecordResult
    viewerCanCorrectResult
    applicant {
      ...useFullName_user
    }
    result {
      isPassed
      mark
      credits
      releasedAt
      ...TranscriptButton_result
      ...CorrectionDialog_result
    }
  }
`;

interface SheetRowProps {
  sheet: Sheet;
  enrollment: SheetRow_enrollment$key;
}

export function SheetRow({ sheet, enrollment }: SheetRowProps): ReactNode {
  const { t, i18n } = useTranslation('results');
  const fullName = useFullName();
  const { id, applicant, result, ...may } = useFragment(fragment, enrollment);
  const name = applicant ? fullName(applicant) : '';
  const shown = result && {
    isPassed: t(`verdict.${verdictOf(result.isPassed)}`),
    mark: result.mark,
    credits: result.credits.toLocaleString(i18n.language),
  };
  return (
    <TableRow>
      <TableCell component="th" scope="row">
        {name}
      </TableCell>
      {columnsOf(sheet).map((column) => (
        <TableCell key={column} data-label={t(`columns.${column}`)}>
          {may.viewerCanRecordResult ? (
            <CellInput sheet={sheet} column={column} path={`rows.${id}.`} owner={name} />
          ) : (
            shown?.[column]
          )}
        </TableCell>
      ))}
      <TableCell>
        {!result && !may.viewerCanRecordResult && t('sheet.own')}
        {result && (
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
            <StatusChip
              label={t(result.releasedAt ? 'sheet.released' : 'sheet.draft')}
              tone={result.releasedAt ? 'success' : 'default'}
            />
            <TranscriptButton result={result} of={name} />
            {may.viewerCanCorrectResult && (
              <RowTitle value={name}>
                <DialogButton label={t('correction.action')}>
                  {(close) => (
                    <CorrectionDialog id={id} sheet={sheet} result={result} onClose={close} />
                  )}
                </DialogButton>
              </RowTitle>
            )}
          </Stack>
        )}
      </TableCell>
    </TableRow>
  );
}

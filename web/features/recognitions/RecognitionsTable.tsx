import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RecognitionsTable_enrollments$key } from '#web/__generated__/RecognitionsTable_enrollments.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import type { TableSearch } from '#web/ui/table/column.ts';
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { RecognitionChip } from '../transcripts/RecognitionChip.tsx';
import { ResultHistory } from '../transcripts/ResultHistory.tsx';
import { TranscriptButton } from '../transcripts/TranscriptButton.tsx';
import { useOutcomeText } from '../transcripts/useOutcomeText.ts';
import { useFullName } from '../users/useFullName.ts';
import { RecognitionDialog } from './RecognitionDialog.tsx';

/* oxlint-disable relay/unused-fields -- `outcomeText` reads them. */
const fragment = graphql`
  fragment RecognitionsTable_enrollments on Enrollment @relay(plural: true) {
    id
    viewerCanRecogniseCredits
    applicant {
      ...useFullName_user
    }
    activity {
      title
      provider {
        name
      }
    }
    result {
      isPassed
      mark
      credits
      studentNumber
      releasedAt
      recognition {
        status
        reason
      }
      ...RecognitionChip_result
      ...RecognitionDialog_result
      ...ResultHistory_result
      ...TranscriptButton_result
    }
  }
`;

interface RecognitionsTableProps {
  enrollments: RecognitionsTable_enrollments$key;
  totalCount: number;
  search: TableSearch;
}

export function RecognitionsTable({ enrollments, ...list }: RecognitionsTableProps): ReactNode {
  const { t } = useTranslation(['results', 'common']);
  const [fullName, outcomeText] = [useFullName(), useOutcomeText()];
  const rows = useFragment(fragment, enrollments).flatMap(({ result, applicant, ...row }) =>
    result ? { ...row, result, name: applicant ? fullName(applicant) : '' } : [],
  );
  return (
    <StaffTable
      {...list}
      label={t('title')}
      rows={rows}
      empty={t('recognition.empty')}
      name={{ label: t('columns.student'), sortField: 'ApplicantName', of: ({ name }) => name }}
      columns={[
        { label: t('columns.studentNumber'), cell: ({ result }) => result.studentNumber },
        { label: t('columns.activity'), sortField: 'Name', cell: (row) => row.activity?.title },
        {
          label: t('columns.host'),
          isPanelOnly: true,
          cell: (row) => row.activity?.provider?.name,
        },
        { label: t('columns.isPassed'), cell: ({ result }) => outcomeText(result) },
        {
          label: t('sheet.released'),
          isPanelOnly: true,
          cell: ({ result }) => result.releasedAt && formatDay(result.releasedAt),
        },
        {
          label: t('columns.recognition'),
          cell: ({ result }) => result.recognition && <RecognitionChip result={result} />,
        },
        {
          label: t('common:review.reason'),
          isPanelOnly: true,
          cell: ({ result }) => result.recognition?.reason,
        },
      ]}
      actions={({ id, result, viewerCanRecogniseCredits }) =>
        viewerCanRecogniseCredits && (
          <DialogButton
            label={t(
              result.recognition?.status === 'Pending'
                ? 'recognition.decide'
                : 'recognition.change',
            )}
          >
            {(close) => <RecognitionDialog id={id} result={result} onClose={close} />}
          </DialogButton>
        )
      }
      panelActions={({ result, name }) => <TranscriptButton result={result} of={name} />}
      details={({ result }) => <ResultHistory result={result} />}
    />
  );
}

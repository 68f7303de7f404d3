import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CANDIDATE_STATES } from '#domain/enrollments/vocabulary.ts';
import { momentIn } from '#domain/platform/time.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLabels } from '#web/ui/options.ts';
import type { Column } from '#web/ui/table/column.ts';
import { EnrollmentChip } from '../enrollments/EnrollmentChip.tsx';
import { AnswerValue } from '../forms/AnswerValue.tsx';
import type { ShownQuestion } from '../forms/question.ts';
import { useScoreText } from '../reviews/useScoreText.ts';
import type { ApplicationRow } from './application-row.ts';
import { type StaffScope, sortByAnswer } from './search.ts';

export interface ColumnChoice {
  scope: StaffScope;
  /** False when the list is of one activity. */
  showsActivity: boolean;
  showsScores: boolean;
  /** Those whose answers have a column. */
  questions: readonly ShownQuestion[];
}

const TWO_LINES = {
  maxWidth: 260,
  display: '-webkit-box',
  WebkitLineClamp: 2,
  WebkitBoxOrient: 'vertical',
  overflow: 'hidden',
  // The side panel has the whole text.
  '[role=dialog] &': { display: 'block', maxWidth: 'none' },
};

/** A crowded table shrinks a column to its longest word, unless it is given a width. */
const inTwoLines = (content: ReactNode, minWidth: number): ReactNode =>
  content && <Box sx={{ ...TWO_LINES, minWidth }}>{content}</Box>;

function Standing({ row, isOrganiser }: { row: ApplicationRow; isOrganiser: boolean }): ReactNode {
  const { t } = useTranslation(['enrollments', 'selection']);
  const isFull = row.activity?.placesLeft === 0;
  const lacksRoom =
    isOrganiser && CANDIDATE_STATES.includes(row.state) && (isFull || row.isQuotaFull);
  return (
    <Stack
      direction="row"
      spacing={0.5}
      // The university's long chip goes last, so that the rest shares one line.
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        '& .MuiChip-root + .MuiChip-root': { order: 1 },
      }}
    >
      <EnrollmentChip enrollment={row} />
      {lacksRoom && (
        <Typography component="span" variant="caption" color="textSecondary">
          {isFull ? t('noPlaceFree') : t('selection:quotas.full')}
        </Typography>
      )}
    </Stack>
  );
}

function answerColumn({ key, kind, label }: ShownQuestion): Column<ApplicationRow> {
  return {
    label,
    sortField: sortByAnswer(key),
    isRowOnly: true,
    cell({ answers }) {
      const answer = answers?.find(({ question }) => question.key === key);
      return inTwoLines(answer && <AnswerValue answer={answer} />, kind === 'LongText' ? 220 : 100);
    },
  };
}

const inPanel = (label: string, cell: Column<ApplicationRow>['cell']): Column<ApplicationRow> => ({
  label,
  cell,
  isPanelOnly: true,
});

export function useApplicationColumns(
  rows: readonly ApplicationRow[],
  { scope, showsActivity, showsScores, questions }: ColumnChoice,
): Column<ApplicationRow>[] {
  const { t } = useTranslation(['selection', 'enrollments']);
  const { label } = useLabels();
  const scoreText = useScoreText();
  return [
    {
      label: t('enrollments:activity'),
      sortField: 'Name',
      isPanelOnly: !showsActivity,
      cell: ({ activity }) => inTwoLines(activity?.title, 135),
    },
    {
      label: t('enrollments:filters.home'),
      isPanelOnly: scope === 'HomeStudents',
      cell: ({ homeInstitution }) => inTwoLines(homeInstitution?.name, 110),
    },
    {
      label: t('enrollments:filters.state'),
      sortField: 'WaitingPosition',
      cell: (row) => <Standing row={row} isOrganiser={scope === 'Managed'} />,
    },
    {
      label: t('columns.score'),
      sortField: 'Score',
      isPanelOnly: !showsScores,
      cell: ({ assessment }) =>
        assessment && (
          <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
            <b>{scoreText(assessment.mean)}</b>{' '}
            <Typography
              component="span"
              variant="caption"
              color="textSecondary"
              sx={{ display: 'block' }}
            >
              {t('columns.scoreParts', {
                total: assessment.count,
                spread: scoreText(assessment.spread),
              })}
            </Typography>
          </Box>
        ),
    },
    ...questions.map(answerColumn),
    {
      label: t('columns.appliedOn'),
      sortField: 'ApplicationDate',
      isPanelOnly: showsScores,
      cell: ({ appliedAt }) => formatDay(appliedAt),
    },
    {
      label: t('enrollments:privateNotes.label'),
      isPanelOnly: rows.every(({ organiserNotes }) => !organiserNotes),
      cell: ({ organiserNotes }) => inTwoLines(organiserNotes, 120),
    },
    inPanel(t('columns.email'), ({ applicantEmail }) => applicantEmail),
    inPanel(
      t('columns.studyLevel'),
      ({ studyLevel }) => studyLevel && label('studyLevel', studyLevel),
    ),
    inPanel(t('columns.studentNumber'), ({ studentNumber }) => studentNumber),
    inPanel(
      t('enrollments:offerEnds'),
      ({ offerExpiresAt, activity }) =>
        offerExpiresAt && activity && momentIn(activity.timeZone, offerExpiresAt),
    ),
    inPanel(t('enrollments:rejectionReason'), ({ rejectionReason }) => rejectionReason),
    inPanel(
      t('columns.confirmation'),
      ({ homeConfirmation: word }) =>
        word && [label('confirmationStatus', word.status), word.reason].filter(Boolean).join('\n'),
    ),
  ];
}

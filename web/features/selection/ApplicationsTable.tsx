import { Box, LinearProgress } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useFragment } from 'react-relay';
import type { applicationRow_enrollments$key } from '#web/__generated__/applicationRow_enrollments.graphql.ts';
import { Boundaries } from '#web/ui/Boundaries.tsx';
import { StaffTable } from '#web/ui/table/StaffTable.tsx';
import { HomeActions, WaiveButton } from '../confirmations/HomeActions.tsx';
import { NotesButton } from '../enrollments/NotesButton.tsx';
import { OrganiserActions } from '../enrollments/OrganiserActions.tsx';
import { RepeatOfferButton } from '../enrollments/RepeatOfferButton.tsx';
import { WaitingActions } from '../enrollments/WaitingActions.tsx';
import { ScoreButton } from '../reviews/ScoreButton.tsx';
import { useFullName } from '../users/useFullName.ts';
import { rowsFragment } from './application-row.ts';
import { ApplicationDetails } from './ApplicationDetails.tsx';
import type { ApplicantsSearch } from './search.ts';
import { type ColumnChoice, useApplicationColumns } from './useApplicationColumns.tsx';

interface ApplicationsTableProps extends ColumnChoice {
  enrollments: applicationRow_enrollments$key;
  totalCount: number;
  search: ApplicantsSearch;
}

/** In a table's row. On a phone's card, and in the side panel, they wrap. */
const ON_ONE_LINE = {
  display: 'contents',
  'td &': { display: { md: 'flex' }, alignItems: 'center', gap: 0.5 },
  'td & .MuiIconButton-root': { p: { md: 0.25 } },
};

export function ApplicationsTable({
  enrollments,
  totalCount,
  search,
  ...choice
}: ApplicationsTableProps): ReactNode {
  const { t } = useTranslation(['selection', 'enrollments']);
  const fullName = useFullName();
  const rows = useFragment(rowsFragment, enrollments);
  const columns = useApplicationColumns(rows, choice);
  const isOrganiser = choice.scope === 'Managed';
  return (
    <StaffTable
      label={t('table')}
      rows={rows}
      totalCount={totalCount}
      search={search}
      empty={t('enrollments:emptyApplicants')}
      name={{
        label: t('columns.applicant'),
        sortField: 'ApplicantName',
        of: ({ applicant, applicantEmail }) =>
          applicant ? fullName(applicant) : (applicantEmail ?? ''),
      }}
      columns={columns}
      actions={(row) => (
        <Box sx={ON_ONE_LINE}>
          {choice.scope === 'HomeStudents' && <HomeActions enrollment={row} />}
          {choice.scope === 'Reviewing' && <ScoreButton enrollment={row} />}
          {isOrganiser && <OrganiserActions enrollment={row} />}
          {isOrganiser && row.state === 'Waiting' && <WaitingActions enrollment={row} />}
        </Box>
      )}
      panelActions={(row) =>
        isOrganiser && (
          <>
            {row.state !== 'Waiting' && <WaitingActions enrollment={row} />}
            <NotesButton enrollment={row} />
            <RepeatOfferButton enrollment={row} />
            <WaiveButton enrollment={row} />
            <ScoreButton enrollment={row} />
          </>
        )
      }
      details={({ id, version, assessment, homeConfirmation, organiserNotes }) => (
        <Boundaries>
          <Suspense fallback={<LinearProgress aria-label={t('details.loading')} />}>
            <ApplicationDetails
              id={id}
              revision={JSON.stringify([version, assessment, homeConfirmation, organiserNotes])}
            />
          </Suspense>
        </Boundaries>
      )}
    />
  );
}

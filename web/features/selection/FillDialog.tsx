import {
  DialogActions,
  Alert,
  Button,
  Dialog,
  DialogContent,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { FillDialogMutation } from '#web/__generated__/FillDialogMutation.graphql.ts';
import type { FillDialogQuery } from '#web/__generated__/FillDialogQuery.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { DialogHeading } from '#web/ui/DialogHeading.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { useScoreText } from '../reviews/useScoreText.ts';
import { useFullName } from '../users/useFullName.ts';
import { workspaceHref } from './Workspace.tsx';

const query = graphql`
  query FillDialogQuery($activityId: ID!) @throwOnFieldError {
    fillPlan(activityId: $activityId) {
      fingerprint
      placeCount
      waitingCount
      unscoredCount
      refusedCount
      ranking {
        enrollmentId
        mean
        getsPlace
        enrollment {
          applicant {
            ...useFullName_user
          }
          homeInstitution {
            name
          }
          homeConfirmation {
            status
          }
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation FillDialogMutation($input: ActivityFillPlacesInput!) {
    activityFillPlaces(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Shows what filling the places from the ranking would do, and then does it. */
export function FillDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['selection', 'common', 'enrollments', 'errors']);
  const fullName = useFullName();
  const scoreText = useScoreText();
  const { fillPlan: plan } = useLazyLoadQuery<FillDialogQuery>(
    query,
    { activityId },
    { fetchPolicy: 'network-only' },
  );
  const [fill, isFilling] = useCommand<FillDialogMutation>(mutation, {
    success: t('fill.done'),
    goTo: () => `${workspaceHref(activityId, 'applicants')}&sortField=Score`,
  });
  const { ranking = [], placeCount = 0, waitingCount = 0 } = plan ?? {};
  return (
    <Dialog open maxWidth="md" onClose={onClose}>
      <DialogHeading title={t('fill.action')} />
      <DialogContent tabIndex={0}>
        {plan ? (
          <Facts
            facts={[
              [t('fill.places'), placeCount],
              [t('fill.waiting'), waitingCount],
              [t('fill.unscored'), plan.unscoredCount || null],
              [t('fill.refused'), plan.refusedCount || null],
            ]}
          />
        ) : (
          <Alert severity="info">{t('errors:RANKING_HIDDEN')}</Alert>
        )}
        {ranking.length > 0 && (
          <Table size="small" aria-label={t('fill.ranking')} sx={{ mt: 2 }}>
            <TableHead>
              <TableRow>
                {[
                  t('columns.applicant'),
                  t('enrollments:filters.home'),
                  t('columns.score'),
                  t('fill.outcome'),
                ].map((heading) => (
                  <TableCell key={heading}>{heading}</TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {ranking.map(({ enrollmentId, enrollment, mean, getsPlace }) => (
                <TableRow key={enrollmentId}>
                  <TableCell>{enrollment?.applicant && fullName(enrollment.applicant)}</TableCell>
                  <TableCell>{enrollment?.homeInstitution?.name}</TableCell>
                  <TableCell>{scoreText(mean)}</TableCell>
                  <TableCell>
                    {getsPlace ? (
                      <b>{t('fill.place')}</b>
                    ) : (
                      t(
                        enrollment?.homeConfirmation?.status === 'Pending'
                          ? 'fill.waitsForHome'
                          : 'fill.waits',
                      )
                    )}
                  </TableCell>
                </TableRow>
              ))}
            </TableBody>
          </Table>
        )}
        {ranking.length < placeCount + waitingCount && (
          <Typography sx={{ mt: 1 }}>{t('fill.more', { shown: ranking.length })}</Typography>
        )}
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button onClick={onClose}>{t('common:cancel')}</Button>
        {plan && ranking.length > 0 && (
          <Button
            variant="contained"
            loading={isFilling}
            onClick={() => fill({ activityId, fingerprint: plan.fingerprint })}
          >
            {t('fill.confirm')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

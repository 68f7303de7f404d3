import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { ApplicationDetailsQuery } from '#web/__generated__/ApplicationDetailsQuery.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { SentApplication } from '../enrollments/SentApplication.tsx';
import { useScoreText } from '../reviews/useScoreText.ts';
import { useFullName } from '../users/useFullName.ts';

const query = graphql`
  query ApplicationDetailsQuery($id: ID!) @throwOnFieldError {
    node(id: $id) {
      ... on Enrollment @alias(as: "enrollment") {
        ...SentApplication_enrollment
        activity {
          committee {
            criteria {
              name
            }
          }
        }
        assessment {
          scores {
            marks
            total
            comment
            reviewer {
              ...useFullName_user
            }
          }
        }
      }
    }
    applicationHistory(enrollmentId: $id) {
      action
      occurredAt
      actor {
        ...useFullName_user
      }
    }
  }
`;

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" spacing={1}>
      <Typography variant="h3">{title}</Typography>
      {children}
    </Stack>
  );
}

/** The whole application, its scores and its history. `revision` changes when any of them may have. */
export function ApplicationDetails({ id, revision }: { id: string; revision: string }): ReactNode {
  const { t } = useTranslation(['selection', 'audit']);
  const fullName = useFullName();
  const scoreText = useScoreText();
  const { node, applicationHistory: history } = useLazyLoadQuery<ApplicationDetailsQuery>(
    query,
    { id },
    { fetchPolicy: 'store-and-network', fetchKey: revision },
  );
  const application = node?.enrollment;
  const criteria = application?.activity?.committee?.criteria ?? [];
  return (
    <>
      <Stack spacing={1}>{application && <SentApplication enrollment={application} />}</Stack>
      {application?.assessment && (
        <Part title={t('details.scores')}>
          {application.assessment.scores.map(({ reviewer, total, marks, comment }, index) => (
            <Typography key={index} variant="body2">
              <b>
                {reviewer && fullName(reviewer)}: {scoreText(total)}
              </b>{' '}
              ({marks.map((mark, at) => `${criteria[at]?.name} ${mark}`).join(', ')})
              {comment && (
                <>
                  <br />
                  <PlainText>{comment}</PlainText>
                </>
              )}
            </Typography>
          ))}
        </Part>
      )}
      {!!history?.length && (
        <Part title={t('details.history')}>
          {history.map(({ action, occurredAt, actor }, index) => (
            <Typography key={index} variant="body2" color="textSecondary">
              {[
                formatMoment(occurredAt),
                t(`audit:actions.${action as 'applied'}`),
                actor && fullName(actor),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Typography>
          ))}
        </Part>
      )}
    </>
  );
}

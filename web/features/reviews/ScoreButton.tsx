import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment, useLazyLoadQuery } from 'react-relay';
import { LIMITS } from '#domain/platform/limits.ts';
import { scoreInput } from '#domain/reviews/contract.ts';
import type { ScoreButton_enrollment$key } from '#web/__generated__/ScoreButton_enrollment.graphql.ts';
import type { ScoreButtonMutation } from '#web/__generated__/ScoreButtonMutation.graphql.ts';
import type { ScoreButtonQuery } from '#web/__generated__/ScoreButtonQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import { SentApplication } from '../enrollments/SentApplication.tsx';

const fragment = graphql`
  fragment ScoreButton_enrollment on Enrollment {
    id
    viewerCanScore
    assessment {
      __typename
    }
  }
`;

/* oxlint-disable relay/unused-fields -- the query's own score becomes the form's values. */
const query = graphql`
  query ScoreButtonQuery($id: ID!) @throwOnFieldError {
    node(id: $id) {
      ... on Enrollment @alias(as: "enrollment") {
        version
        activity {
          committee {
            criteria {
              name
              weight
            }
          }
        }
        assessment {
          viewerScore {
            marks
            comment
          }
        }
        ...SentApplication_enrollment
      }
    }
  }
`;

const mutation = graphql`
  mutation ScoreButtonMutation($input: EnrollmentScoreInput!) {
    enrollmentScore(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function ScoreDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['selection', 'common']);
  const { node } = useLazyLoadQuery<ScoreButtonQuery>(
    query,
    { id },
    { fetchPolicy: 'network-only' },
  );
  const application = node?.enrollment;
  const criteria = application?.activity?.committee?.criteria ?? [];
  const own = application?.assessment?.viewerScore;
  const form = useCommandForm<ScoreButtonMutation>({
    mutation,
    schema: scoreInput,
    values: {
      marks: criteria.map((_, index) => own?.marks[index] ?? null),
      comment: own?.comment ?? '',
    },
    fixed: { id, expectedVersion: application?.version },
    success: t('score.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('score.action')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <Stack spacing={1}>{application && <SentApplication enrollment={application} />}</Stack>
      <Columns>
        {criteria.map(({ name, weight }, index) => (
          <NumberInput
            key={name}
            name={`marks.${index}`}
            label={name}
            hint={t('score.markHint', { weight, most: LIMITS.committee.mark })}
            required
          />
        ))}
      </Columns>
      <TextInput name="comment" label={t('score.comment')} hint={t('score.commentHint')} rows={3} />
    </FormDialog>
  );
}

export function ScoreButton({ enrollment }: { enrollment: ScoreButton_enrollment$key }): ReactNode {
  const { t } = useTranslation('selection');
  const { id, viewerCanScore, assessment } = useFragment(fragment, enrollment);
  // A reviewer sees an assessment only once they are part of it.
  return (
    viewerCanScore && (
      <DialogButton
        variant={assessment ? 'text' : 'outlined'}
        label={t(assessment ? 'score.change' : 'score.action')}
      >
        {(close) => <ScoreDialog id={id} onClose={close} />}
      </DialogButton>
    )
  );
}

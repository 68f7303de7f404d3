import { type ReactNode, lazy } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { QuestionStage } from '#domain/activities/vocabulary.ts';
import type { AnswerButtons_enrollment$key } from '#web/__generated__/AnswerButtons_enrollment.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const AnswersDialog = lazy(async () => ({
  default: (await import('./AnswersDialog.tsx')).AnswersDialog,
}));

const fragment = graphql`
  fragment AnswerButtons_enrollment on Enrollment {
    viewerCanEditApplication
    viewerCanAnswerAsParticipant
    activity {
      id
      asksReason
      questions {
        stage
      }
    }
  }
`;

export function AnswerButtons({
  enrollment,
}: {
  enrollment: AnswerButtons_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { activity, viewerCanEditApplication, viewerCanAnswerAsParticipant } = useFragment(
    fragment,
    enrollment,
  );
  if (!activity) return null;
  const asksAt = (stage: QuestionStage): boolean =>
    activity.questions.some((question) => question.stage === stage);
  const button = (stage: QuestionStage): ReactNode => (
    <DialogButton variant="outlined" label={t(`answers.${stage}`)}>
      {(close) => <AnswersDialog activityId={activity.id} stage={stage} onClose={close} />}
    </DialogButton>
  );
  return (
    <>
      {viewerCanAnswerAsParticipant && asksAt('PlaceConfirmed') && button('PlaceConfirmed')}
      {viewerCanEditApplication &&
        (activity.asksReason || asksAt('Applying')) &&
        button('Applying')}
    </>
  );
}

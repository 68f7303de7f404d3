import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { QuestionStage } from '#domain/activities/vocabulary.ts';
import { answerEditInput } from '#domain/forms/contract.ts';
import type { AnswersDialogMutation } from '#web/__generated__/AnswersDialogMutation.graphql.ts';
import type { AnswersDialogQuery } from '#web/__generated__/AnswersDialogQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the answers and the questions go to the fields as a whole. */
import { AnswerFields } from '../forms/AnswerFields.tsx';
import { withGivenAnswers, answersRule, typedAnswers } from '../forms/typed-answers.ts';
import { ApplicationFields, REASON_RULE } from './ApplicationFields.tsx';

const query = graphql`
  query AnswersDialogQuery($activityId: ID!) @throwOnFieldError {
    activity(id: $activityId) @required(action: THROW) {
      asksReason
      questions {
        ...question_question @relay(mask: false)
      }
      ...ApplicationFields_activity
      viewerEnrollment @required(action: THROW) {
        id
        version
        reason
        notes
        file {
          fileId
          name
        }
        answers @required(action: THROW) {
          question {
            key
          }
          values
          file {
            fileId
            name
          }
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation AnswersDialogMutation($input: EnrollmentAnswerInput!) {
    enrollmentAnswer(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface AnswersDialogProps {
  activityId: string;
  stage: QuestionStage;
  onClose: () => void;
}

/** Changes an application that has been sent, or answers what is asked of participants. */
export function AnswersDialog({ activityId, stage, onClose }: AnswersDialogProps): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const { activity } = useLazyLoadQuery<AnswersDialogQuery>(
    query,
    { activityId },
    { fetchPolicy: 'network-only' },
  );
  const { id, version, reason, notes, file, answers } = activity.viewerEnrollment;
  const isApplying = stage === 'Applying';
  const questions = activity.questions.filter((question) => question.stage === stage);
  const saved = answers.map(({ question, ...answer }) => ({ ...answer, key: question.key }));
  const kept = typedAnswers(questions, saved);
  const form = useCommandForm<AnswersDialogMutation>({
    mutation,
    schema: answerEditInput.extend({
      answers: answersRule(questions, kept),
      ...(isApplying && activity.asksReason && REASON_RULE),
    }),
    values: { answers: kept, ...(isApplying && { reason, notes, fileId: file?.fileId ?? null }) },
    fixed: { id, expectedVersion: version, stage },
    toInput: withGivenAnswers,
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t(`answers.${stage}`)}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      {isApplying ? (
        <ApplicationFields
          activity={activity}
          questions={questions}
          saved={saved}
          fileName={file?.name}
        />
      ) : (
        <>
          {questions.some(({ isSensitive }) => !isSensitive) && (
            <Typography variant="body2" color="textSecondary">
              {t('readers.later')}
            </Typography>
          )}
          <AnswerFields questions={questions} saved={saved} />
        </>
      )}
    </FormDialog>
  );
}

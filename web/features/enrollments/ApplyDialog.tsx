/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the draft and the questions go to the fields as a whole. */
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { enrollmentApplyInput } from '#domain/enrollments/inputs.ts';
import type { ApplyDialogMutation } from '#web/__generated__/ApplyDialogMutation.graphql.ts';
import type { ApplyDialogQuery } from '#web/__generated__/ApplyDialogQuery.graphql.ts';
import type { ApplyDialogSaveMutation } from '#web/__generated__/ApplyDialogSaveMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { TermsInput } from '#web/ui/form/CheckInput.tsx';
import { SubmitButton } from '#web/ui/form/Form.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { answersRule, typedAnswers, withGivenAnswers } from '../forms/typed-answers.ts';
import { ApplicationFields, REASON_RULE } from './ApplicationFields.tsx';

const query = graphql`
  query ApplyDialogQuery($id: ID!) @throwOnFieldError {
    activity(id: $id) @required(action: THROW) {
      title
      enrollmentConditions
      asksReason
      questions {
        ...question_question @relay(mask: false)
      }
      ...ApplicationFields_activity
    }
    applicationDraft(activityId: $id) {
      reason
      notes
      savedAt
      file {
        fileId
        name
      }
      answers {
        key
        values
        file {
          fileId
          name
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation ApplyDialogMutation($input: EnrollmentApplyInput!) {
    enrollmentApply(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const saveMutation = graphql`
  mutation ApplyDialogSaveMutation($input: ApplicationDraftSaveInput!) {
    applicationDraftSave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ApplyDialog({
  activityId,
  onClose,
}: {
  activityId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { activity, applicationDraft: draft } = useLazyLoadQuery<ApplyDialogQuery>(
    query,
    { id: activityId },
    { fetchPolicy: 'network-only' },
  );
  const questions = activity.questions.filter(({ stage }) => stage === 'Applying');
  const saved = draft?.answers ?? [];
  const form = useCommandForm<ApplyDialogMutation>({
    mutation,
    schema: enrollmentApplyInput.extend({
      answers: answersRule(questions),
      ...(activity.asksReason && REASON_RULE),
    }),
    values: {
      reason: draft?.reason ?? '',
      answers: typedAnswers(questions, saved),
      notes: draft?.notes ?? '',
      fileId: draft?.file?.fileId ?? null,
      acceptedTerms: false,
    },
    fixed: { activityId },
    // A phone may reload the tab while its owner looks for a file. Another form or draft starts anew.
    keptAs: JSON.stringify(['application', activityId, questions, draft?.savedAt]),
    toInput: withGivenAnswers,
    success: t('apply.done'),
    onDone: onClose,
  });
  const [save, isSaving] = useCommand<ApplyDialogSaveMutation>(saveMutation, {
    success: t('apply.saved'),
    incomplete: t('apply.notSaved'),
    changesNothing: true,
    onDone() {
      form.forget();
      onClose();
    },
  });
  function saveForLater(): void {
    const { acceptedTerms: _, ...typed } = form.fields.getValues();
    save({ ...withGivenAnswers(typed), activityId });
  }

  return (
    <FormDialog
      title={t('apply.title', { title: activity.title })}
      submitLabel={t('apply.submit')}
      form={form}
      otherActions={
        (activity.asksReason || questions.length > 0) && (
          <SubmitButton type="button" variant="text" loading={isSaving} onClick={saveForLater}>
            {t('apply.saveForLater')}
          </SubmitButton>
        )
      }
      onClose={onClose}
    >
      {draft && (
        <Alert severity="info">{t('apply.resumed', { moment: formatMoment(draft.savedAt) })}</Alert>
      )}
      {activity.enrollmentConditions && <Markdown>{activity.enrollmentConditions}</Markdown>}
      <ApplicationFields
        activity={activity}
        questions={questions}
        saved={saved}
        fileName={draft?.file?.name}
      />
      <TermsInput />
    </FormDialog>
  );
}

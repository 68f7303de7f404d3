import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { text } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { ApplicationFields_activity$key } from '#web/__generated__/ApplicationFields_activity.graphql.ts';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { AnswerFields } from '../forms/AnswerFields.tsx';
import type { ShownQuestion } from '../forms/question.ts';
import type { SavedAnswer } from '../forms/typed-answers.ts';

const fragment = graphql`
  fragment ApplicationFields_activity on Activity {
    asksReason
    hasCommittee
    needsHomeConfirmation
  }
`;

interface ApplicationFieldsProps {
  activity: ApplicationFields_activity$key;
  questions: readonly ShownQuestion[];
  saved: readonly SavedAnswer[];
  fileName?: string;
}

/** What an applicant writes. An activity that asks for no reason has only its own questions. */
export function ApplicationFields({
  activity,
  questions,
  saved,
  fileName,
}: ApplicationFieldsProps): ReactNode {
  const { t } = useTranslation('enrollments');
  const { asksReason, hasCommittee, needsHomeConfirmation } = useFragment(fragment, activity);
  if (!asksReason && questions.length === 0) return null;
  const readers = [
    t('readers.organisers'),
    hasCommittee && t('readers.committee'),
    needsHomeConfirmation && t('readers.home'),
  ];
  return (
    <>
      <Typography variant="body2" color="textSecondary">
        {readers.filter(Boolean).join(' ')}
      </Typography>
      {asksReason && (
        <TextInput
          name="reason"
          label={t('reason')}
          hint={t('apply.reasonHint')}
          rows={4}
          required
        />
      )}
      <AnswerFields questions={questions} saved={saved} />
      {asksReason && (
        <>
          <TextInput name="notes" label={t('notes')} hint={t('apply.notesHint')} rows={2} />
          <FileInput
            name="fileId"
            label={t('file')}
            purpose="ApplicationArchive"
            currentName={fileName}
          />
        </>
      )}
    </>
  );
}

export const REASON_RULE = { reason: text(LIMITS.note).min(1) };

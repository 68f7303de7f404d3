import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SentApplication_enrollment$key } from '#web/__generated__/SentApplication_enrollment.graphql.ts';
import { AnswerValue } from '../forms/AnswerValue.tsx';
import { LabelledLine } from './LabelledLine.tsx';

const fragment = graphql`
  fragment SentApplication_enrollment on Enrollment {
    reason
    notes
    file {
      name
      url
    }
    answers {
      question {
        key
        label
      }
      ...AnswerValue_answer
    }
  }
`;

/** What the applicant wrote and attached. */
export function SentApplication({
  enrollment,
}: {
  enrollment: SentApplication_enrollment$key;
}): ReactNode {
  const { t } = useTranslation('enrollments');
  const { reason, notes, file, answers } = useFragment(fragment, enrollment);
  return (
    <>
      <LabelledLine label={t('reason')}>{reason}</LabelledLine>
      {answers?.map((answer) => (
        <LabelledLine key={answer.question.key} label={answer.question.label}>
          <AnswerValue answer={answer} />
        </LabelledLine>
      ))}
      <LabelledLine label={t('notes')}>{notes}</LabelledLine>
      <LabelledLine label={t('file')}>
        {file && (
          <Link component="a" href={file.url}>
            {file.name}
          </Link>
        )}
      </LabelledLine>
    </>
  );
}

import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { AnswerValue_answer$key } from '#web/__generated__/AnswerValue_answer.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { PlainText } from '#web/ui/PlainText.tsx';

const fragment = graphql`
  fragment AnswerValue_answer on Answer {
    question {
      kind
    }
    values
    file {
      name
      url
    }
  }
`;

export function AnswerValue({ answer }: { answer: AnswerValue_answer$key }): ReactNode {
  const { t } = useTranslation('enrollments');
  const { question, values, file } = useFragment(fragment, answer);
  const text = values.join(', ');
  if (file)
    return (
      <Link component="a" href={file.url}>
        {file.name}
      </Link>
    );
  if (question.kind === 'YesOrNo') return t(text === 'true' ? 'answers.true' : 'answers.false');
  return question.kind === 'Date' ? formatDate(text) : <PlainText>{text}</PlainText>;
}

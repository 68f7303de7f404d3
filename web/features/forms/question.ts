/* oxlint-disable relay/unused-fields -- a question goes to its field, column or editor as a whole. */
import { graphql } from 'react-relay';
import type { question_question$data } from '#web/__generated__/question_question.graphql.ts';

/** Spread it with `@relay(mask: false)`. */
export const questionFragment = graphql`
  fragment question_question on Question {
    key
    kind
    label
    help
    choices
    isRequired
    stage
    isSensitive
  }
`;

export type ShownQuestion = Omit<question_question$data, ' $fragmentType'>;

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ResultHistory_result$key } from '#web/__generated__/ResultHistory_result.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useOutcomeText } from './useOutcomeText.ts';

/* oxlint-disable relay/unused-fields -- `outcomeText` reads them. */
const fragment = graphql`
  fragment ResultHistory_result on Result {
    corrections {
      isPassed
      mark
      credits
      recognisedCredits
      reason
      correctedAt
    }
  }
`;

export function ResultHistory({ result }: { result: ResultHistory_result$key }): ReactNode {
  const { t, i18n } = useTranslation('results');
  const outcomeText = useOutcomeText();
  return useFragment(fragment, result).corrections.map(
    ({ reason, correctedAt, recognisedCredits, ...before }, index) => (
      <Typography key={index} variant="body2" color="textSecondary">
        {t('correction.entry', { day: formatDay(correctedAt), before: outcomeText(before) })}{' '}
        {typeof recognisedCredits === 'number' &&
          `${t('correction.reopened', { credits: recognisedCredits.toLocaleString(i18n.language) })} `}
        {t('because', { reason })}
      </Typography>
    ),
  );
}

import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Exchange_enquiry$key } from '#web/__generated__/Exchange_enquiry.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { PlainText } from '#web/ui/PlainText.tsx';

const fragment = graphql`
  fragment Exchange_enquiry on Enquiry {
    question
    answer
    answeredAt
  }
`;

/** A question, and its answer once there is one. */
export function Exchange({ enquiry }: { enquiry: Exchange_enquiry$key }): ReactNode {
  const { t } = useTranslation('activities');
  const { question, answer, answeredAt } = useFragment(fragment, enquiry);
  return (
    <div>
      <Typography>
        <PlainText>{question}</PlainText>
      </Typography>
      <Box sx={{ mt: 1, pl: 1.5, borderLeft: 3, borderColor: answer ? 'primary.main' : 'divider' }}>
        <Typography variant="body2" color="textSecondary">
          {answeredAt
            ? t('enquiries.answeredAt', { moment: formatMoment(answeredAt) })
            : t('enquiries.unanswered')}
        </Typography>
        {answer && (
          <Typography>
            <PlainText>{answer}</PlainText>
          </Typography>
        )}
      </Box>
    </div>
  );
}

import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownQuestion } from './question.ts';

/** A question as an approver reads it. */
export function QuestionSummary({ question }: { question: ShownQuestion }): ReactNode {
  const { t } = useTranslation('forms');
  const { kind, label, help, choices, isRequired, stage, isSensitive } = question;
  const traits = [
    t(`kinds.${kind}`),
    t(`stages.${stage}`),
    isRequired && t('isRequired'),
    isSensitive && t('isSensitive'),
  ];
  return (
    <Box sx={{ mb: 1 }}>
      <Typography sx={{ fontWeight: 550 }}>{label}</Typography>
      <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
        {[traits.filter(Boolean).join(' · '), choices.join(' / '), help].filter(Boolean).join('\n')}
      </Typography>
    </Box>
  );
}

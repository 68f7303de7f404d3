import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RecognitionStatus } from '#domain/results/vocabulary.ts';
import type { RecognitionChip_result$key } from '#web/__generated__/RecognitionChip_result.graphql.ts';
import { StatusChip, type Tone } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment RecognitionChip_result on Result {
    recognition {
      status
      credits
    }
  }
`;

const TONES: Record<RecognitionStatus, Tone> = {
  Pending: 'default',
  Recognised: 'success',
  Partial: 'warning',
  Refused: 'error',
};

export function RecognitionChip({ result }: { result: RecognitionChip_result$key }): ReactNode {
  const { t, i18n } = useTranslation('results');
  const { recognition } = useFragment(fragment, result);
  if (!recognition) return null;
  const { status, credits } = recognition;
  const label = t(`recognition.status.${status}`);
  return (
    <StatusChip
      label={credits ? `${label}: ${credits.toLocaleString(i18n.language)} ECTS` : label}
      tone={TONES[status]}
    />
  );
}

import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { TranscriptButton_result$key } from '#web/__generated__/TranscriptButton_result.graphql.ts';

const fragment = graphql`
  fragment TranscriptButton_result on Result {
    transcriptUrl
  }
`;

export function TranscriptLink({ url, of }: { url: string; of: string }): ReactNode {
  const { t, i18n } = useTranslation('results');
  return (
    <Button
      component="a"
      download
      href={`${url}?language=${i18n.resolvedLanguage ?? 'en'}`}
      startIcon={<DownloadIcon />}
      aria-label={`${t('transcript.download')}: ${of}`}
    >
      {t('transcript.download')}
    </Button>
  );
}

interface TranscriptButtonProps {
  result: TranscriptButton_result$key;
  /** Tells it from the others in its list. */
  of: string;
}

export function TranscriptButton({ result, of }: TranscriptButtonProps): ReactNode {
  const { transcriptUrl } = useFragment(fragment, result);
  return transcriptUrl && <TranscriptLink url={transcriptUrl} of={of} />;
}

/* oxlint-disable relay/unused-fields -- the bulk list reads the results. */
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { recognitionEndpoints } from '#domain/recognitions/contract.ts';
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';
import { Selection } from '#web/ui/lists/selection.tsx';

const grant = graphql`
  mutation BulkRecognitionGrantMutation($input: RecognitionGrantManyInput!) {
    recognitionGrantMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const refuse = graphql`
  mutation BulkRecognitionRefuseMutation($input: RecognitionRefuseManyInput!) {
    recognitionRefuseMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function BulkRecognition(): ReactNode {
  const { t } = useTranslation('results');
  const selected = use(Selection)?.selected ?? [];
  const decided = selected.filter(({ needsCare }) => needsCare).length;
  const warning = [
    t('recognition.counted', { total: selected.length }),
    ...(decided > 0 ? [t('recognition.replaces', { total: decided })] : []),
  ].join(' ');
  return (
    <>
      <BulkButton
        variant="contained"
        label={t('recognition.grant')}
        mutation={grant}
        warning={warning}
      />
      <BulkButton
        color="error"
        label={t('recognition.refuse')}
        mutation={refuse}
        warning={warning}
        reason={{ schema: recognitionEndpoints.refuseMany.input }}
      />
    </>
  );
}

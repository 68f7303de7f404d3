import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { confirmationEndpoints } from '#domain/confirmations/contract.ts';
/* oxlint-disable relay/unused-fields -- the bulk list reads the results. */
import { BulkButton } from '#web/ui/lists/BulkButton.tsx';
import { Selection } from '#web/ui/lists/selection.tsx';

const confirm = graphql`
  mutation BulkHomeActionsConfirmMutation($input: EnrollmentHomeConfirmManyInput!) {
    enrollmentHomeConfirmMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const refuse = graphql`
  mutation BulkHomeActionsRefuseMutation($input: EnrollmentHomeRefuseManyInput!) {
    enrollmentHomeRefuseMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;
const waive = graphql`
  mutation BulkHomeActionsWaiveMutation($input: EnrollmentHomeWaiveManyInput!) {
    enrollmentHomeWaiveMany(input: $input) {
      outcome {
        ...BulkDecisions_outcome @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

function useCounted(): string {
  const { t } = useTranslation('enrollments');
  return t('bulk.counted', { total: use(Selection)?.selected.length });
}

export function BulkHomeActions(): ReactNode {
  const { t } = useTranslation('selection');
  const counted = useCounted();
  return (
    <>
      <BulkButton
        variant="contained"
        label={t('home.confirm')}
        mutation={confirm}
        warning={counted}
      />
      <BulkButton
        color="error"
        label={t('home.refuse')}
        mutation={refuse}
        warning={counted}
        reason={{ schema: confirmationEndpoints.refuseMany.input }}
      />
    </>
  );
}

export function BulkWaiveButton(): ReactNode {
  const { t } = useTranslation('selection');
  const reason = { schema: confirmationEndpoints.waiveMany.input, isOptional: true };
  return (
    <BulkButton label={t('home.waive')} mutation={waive} warning={useCounted()} reason={reason} />
  );
}

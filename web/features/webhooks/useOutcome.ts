import { useTranslation } from 'react-i18next';
import { graphql, readInlineData } from 'relay-runtime';
import type { useOutcome_delivery$key } from '#web/__generated__/useOutcome_delivery.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';

const fragment = graphql`
  fragment useOutcome_delivery on WebhookDelivery @inline {
    status
    responseStatus
    fault
  }
`;

interface Outcome {
  /** Empty before the first attempt. */
  describe: (delivery: useOutcome_delivery$key) => string;
  announce: (delivery?: useOutcome_delivery$key | null) => void;
}

/** What became of a delivery's last attempt. */
export function useOutcome(): Outcome {
  const { t } = useTranslation('serviceKeys');
  function describe(delivery: useOutcome_delivery$key): string {
    const { responseStatus: status, fault } = readInlineData(fragment, delivery);
    if (fault) return t(`delivery.fault.${fault}`);
    return status ? t('delivery.answered', { status }) : '';
  }
  return {
    describe,
    announce(delivery) {
      if (!delivery) return;
      const isDelivered = readInlineData(fragment, delivery).status === 'Delivered';
      showToast(isDelivered ? 'success' : 'error', describe(delivery));
    },
  };
}

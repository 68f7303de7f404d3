import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { DeliveryRow_delivery$key } from '#web/__generated__/DeliveryRow_delivery.graphql.ts';
import type { DeliveryRowMutation } from '#web/__generated__/DeliveryRowMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { useOutcome } from './useOutcome.ts';

const fragment = graphql`
  fragment DeliveryRow_delivery on WebhookDelivery {
    id
    type
    body
    status
    attempts
    createdAt
    dueAt
    ...useOutcome_delivery
  }
`;

const mutation = graphql`
  mutation DeliveryRowMutation($input: WebhookDeliveryResendInput!) {
    webhookDeliveryResend(input: $input) {
      delivery {
        ...useOutcome_delivery
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const TONES = { Pending: 'warning', Delivered: 'success', Failed: 'error' } as const;

export function DeliveryRow({
  delivery,
  canResend,
}: {
  delivery: DeliveryRow_delivery$key;
  canResend: boolean;
}): ReactNode {
  const { t } = useTranslation('serviceKeys');
  const data = useFragment(fragment, delivery);
  const { id, type, body, status, attempts, createdAt, dueAt } = data;
  const { describe, announce } = useOutcome();
  const [resend, isSending] = useCommand<DeliveryRowMutation>(mutation, {
    onDone: (payload) => announce(payload.delivery),
  });
  return (
    <Row
      title={type}
      details={[
        formatMoment(createdAt),
        describe(data),
        attempts > 1 && t('delivery.attempts', { value: attempts }),
        dueAt && t('delivery.due', { moment: formatMoment(dueAt) }),
      ]}
      status={<StatusChip label={t(`delivery.status.${status}`)} tone={TONES[status]} />}
      actions={
        canResend && (
          <Button loading={isSending} onClick={() => resend({ id })}>
            {t('delivery.resend')}
          </Button>
        )
      }
    >
      <Box
        component="details"
        sx={{ typography: 'body2', '& summary': { cursor: 'pointer', py: 0.5 } }}
      >
        <summary>{t('delivery.message')}</summary>
        <Box component="pre" sx={{ m: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {`webhook-id: ${id}\n\n${body}`}
        </Box>
      </Box>
    </Row>
  );
}

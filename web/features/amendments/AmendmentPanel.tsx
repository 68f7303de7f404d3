import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import type { AmendmentPanel_amendment$key } from '#web/__generated__/AmendmentPanel_amendment.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
/* oxlint-disable relay/unused-fields -- the changes go to their list as a whole. */
import { PlainText } from '#web/ui/PlainText.tsx';
import { ChangeList, type FieldWording } from './ChangeList.tsx';

const fragment = graphql`
  fragment AmendmentPanel_amendment on Amendment {
    status
    proposedAt
    rejectionReason
    changes {
      field
      before
      after
    }
  }
`;

interface AmendmentPanelProps {
  amendment: AmendmentPanel_amendment$key;
  /** The amended item. */
  item: { id: string; version: number };
  can: { review: boolean; withdraw: boolean };
  mutations: Record<'approve' | 'reject' | 'withdraw', GraphQLTaggedNode>;
  rejectionSchema: z.ZodType;
  wording: FieldWording;
}

/** An item's amendment while it waits or stands rejected, with the decisions on it. */
export function AmendmentPanel({
  amendment,
  item,
  can,
  mutations,
  rejectionSchema,
  wording,
}: AmendmentPanelProps): ReactNode {
  const { t } = useTranslation(['amendments', 'common']);
  const { status, proposedAt, rejectionReason, changes } = useFragment(fragment, amendment);
  const input = { id: item.id, expectedVersion: item.version };
  const [approve, isApproving] = useCommand(mutations.approve, {
    success: t('common:review.approved'),
  });
  const [withdraw, isWithdrawing] = useCommand(mutations.withdraw, { success: t('withdrawn') });
  if (status !== 'PendingApproval' && status !== 'Rejected') return null;

  return (
    <Panel title={t(status, { date: formatDay(proposedAt) })}>
      {rejectionReason && (
        <Alert severity="warning">
          <PlainText>{t('common:review.reasonGiven', { reason: rejectionReason })}</PlainText>
        </Alert>
      )}
      <ChangeList changes={changes} wording={wording} />
      <Actions>
        {can.review && (
          <>
            <Button variant="contained" loading={isApproving} onClick={() => approve(input)}>
              {t('approve')}
            </Button>
            <DialogButton color="error" label={t('reject')}>
              {(close) => (
                <ReasonDialog
                  title={t('reject')}
                  mutation={mutations.reject}
                  schema={rejectionSchema}
                  fixed={input}
                  success={t('common:review.rejected')}
                  onClose={close}
                />
              )}
            </DialogButton>
          </>
        )}
        {can.withdraw && (
          <ConfirmButton
            color="error"
            label={t('withdraw')}
            warning={t('withdrawWarning')}
            loading={isWithdrawing}
            onConfirm={() => withdraw(input)}
          />
        )}
      </Actions>
    </Panel>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from './ConfirmButton.tsx';
import { DialogButton } from './DialogButton.tsx';
import { ReasonDialog } from './form/ReasonDialog.tsx';

interface ApprovalActionsProps {
  item: { id: string; version: number };
  can: { edit: boolean; submit: boolean; review: boolean };
  editHref: string;
  mutations: Record<'submit' | 'approve' | 'reject', GraphQLTaggedNode>;
  rejection: { label: string; schema: z.ZodType };
}

/** The buttons that take an activity, badge or community through its approval. */
export function ApprovalActions({
  item,
  can,
  editHref,
  mutations,
  rejection,
}: ApprovalActionsProps): ReactNode {
  const { t } = useTranslation();
  const input = { id: item.id, expectedVersion: item.version };
  const [submit, isSubmitting] = useCommand(mutations.submit, {
    success: t('review.submitted'),
    incomplete: t('review.incomplete'),
  });
  const [approve, isApproving] = useCommand(mutations.approve, { success: t('review.approved') });
  return (
    <>
      {can.edit && (
        <Button variant="outlined" href={editHref}>
          {t('pages.edit')}
        </Button>
      )}
      {can.submit && (
        <ConfirmButton
          variant="contained"
          label={t('review.submit')}
          warning={t('review.submitWarning')}
          loading={isSubmitting}
          onConfirm={() => submit(input)}
        />
      )}
      {can.review && (
        <>
          <Button variant="contained" loading={isApproving} onClick={() => approve(input)}>
            {t('review.approve')}
          </Button>
          <DialogButton color="error" label={rejection.label}>
            {(close) => (
              <ReasonDialog
                title={rejection.label}
                mutation={mutations.reject}
                schema={rejection.schema}
                fixed={input}
                success={t('review.rejected')}
                onClose={close}
              />
            )}
          </DialogButton>
        </>
      )}
    </>
  );
}

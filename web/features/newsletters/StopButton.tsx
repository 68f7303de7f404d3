import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { StopButtonMutation } from '#web/__generated__/StopButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const mutation = graphql`
  mutation StopButtonMutation($input: NewsletterStopInput!) {
    newsletterStop(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function StopButton({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('content');
  const [stop, isStopping] = useCommand<StopButtonMutation>(mutation, {
    success: t('newsletter.stopDone'),
  });
  return (
    <ConfirmButton
      color="error"
      label={t('newsletter.stop')}
      warning={t('newsletter.stopWarning')}
      loading={isStopping}
      onConfirm={() => stop({ id })}
    />
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { ReleaseButtonMutation } from '#web/__generated__/ReleaseButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import type { Sheet } from './sheet.ts';

const mutation = graphql`
  mutation ReleaseButtonMutation($input: ResultSheetReleaseInput!) {
    resultSheetRelease(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export type Counts = Record<'missingCount' | 'draftCount', number>;

export function ReleaseButton({ sheet, counts }: { sheet: Sheet; counts: Counts }): ReactNode {
  const { t } = useTranslation('results');
  const [release, isReleasing] = useCommand<ReleaseButtonMutation>(mutation, {
    success: t('release.done'),
  });
  return (
    <ConfirmButton
      variant="contained"
      label={t('release.action')}
      warning={t('release.warning', counts)}
      loading={isReleasing}
      onConfirm={() => release({ activityId: sheet.activityId, expectedVersion: sheet.version })}
    />
  );
}

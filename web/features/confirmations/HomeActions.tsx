import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { confirmationEndpoints } from '#domain/confirmations/contract.ts';
import type { HomeActions_enrollment$key } from '#web/__generated__/HomeActions_enrollment.graphql.ts';
import type { HomeActionsConfirmMutation } from '#web/__generated__/HomeActionsConfirmMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';

const fragment = graphql`
  fragment HomeActions_enrollment on Enrollment {
    id
    version
    viewerCanDecideForHome
    viewerCanWaiveHome
    homeConfirmation {
      status
    }
  }
`;

const confirmMutation = graphql`
  mutation HomeActionsConfirmMutation($input: EnrollmentHomeConfirmInput!) {
    enrollmentHomeConfirm(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const refuseMutation = graphql`
  mutation HomeActionsRefuseMutation($input: EnrollmentHomeRefuseInput!) {
    enrollmentHomeRefuse(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const waiveMutation = graphql`
  mutation HomeActionsWaiveMutation($input: EnrollmentHomeWaiveInput!) {
    enrollmentHomeWaive(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface Props {
  enrollment: HomeActions_enrollment$key;
}

/** For the applicant's own university. */
export function HomeActions({ enrollment }: Props): ReactNode {
  const { t } = useTranslation('selection');
  const { id, version, viewerCanDecideForHome, homeConfirmation } = useFragment(
    fragment,
    enrollment,
  );
  const input = { id, expectedVersion: version };
  const [confirm, isConfirming] = useCommand<HomeActionsConfirmMutation>(confirmMutation, {
    success: t('home.confirmed'),
  });
  if (!viewerCanDecideForHome) return null;
  return (
    <>
      {homeConfirmation?.status !== 'Confirmed' && (
        <Button variant="contained" loading={isConfirming} onClick={() => confirm(input)}>
          {t('home.confirm')}
        </Button>
      )}
      {homeConfirmation?.status !== 'Refused' && (
        <DialogButton color="error" label={t('home.refuse')}>
          {(close) => (
            <ReasonDialog
              title={t('home.refuse')}
              hint={t('home.refuseHint')}
              mutation={refuseMutation}
              schema={confirmationEndpoints.refuse.input}
              fixed={input}
              success={t('home.refused')}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </>
  );
}

/** For the organisers. */
export function WaiveButton({ enrollment }: Props): ReactNode {
  const { t } = useTranslation('selection');
  const { id, version, viewerCanWaiveHome } = useFragment(fragment, enrollment);
  return (
    viewerCanWaiveHome && (
      <DialogButton size="small" label={t('home.waive')}>
        {(close) => (
          <ReasonDialog
            isOptional
            title={t('home.waive')}
            hint={t('home.waiveHint')}
            mutation={waiveMutation}
            schema={confirmationEndpoints.waive.input}
            fixed={{ id, expectedVersion: version }}
            success={t('home.waived')}
            onClose={close}
          />
        )}
      </DialogButton>
    )
  );
}

/* oxlint-disable relay/unused-fields -- the grades go to the dialog as a whole. */
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Corrections_assertion$key } from '#web/__generated__/Corrections_assertion.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const RevokeDialog = lazy(async () => ({
  default: (await import('./CorrectionDialogs.tsx')).RevokeDialog,
}));
const ReissueDialog = lazy(async () => ({
  default: (await import('./CorrectionDialogs.tsx')).ReissueDialog,
}));

const fragment = graphql`
  fragment Corrections_assertion on Assertion {
    id
    viewerCanRevoke
    viewerCanReissue
    grades {
      sdg
      grade
    }
    activity {
      sdgs
    }
  }
`;

export function Corrections({ assertion }: { assertion: Corrections_assertion$key }): ReactNode {
  const { t } = useTranslation('assertions');
  const { id, viewerCanRevoke, viewerCanReissue, grades, activity } = useFragment(
    fragment,
    assertion,
  );
  return (
    <>
      {viewerCanReissue && (
        <DialogButton variant="outlined" label={t('reissue.action')}>
          {(close) => (
            <ReissueDialog id={id} sdgs={activity?.sdgs ?? []} grades={grades} onClose={close} />
          )}
        </DialogButton>
      )}
      {viewerCanRevoke && (
        <DialogButton color="error" label={t('revoke.action')}>
          {(close) => <RevokeDialog id={id} onClose={close} />}
        </DialogButton>
      )}
    </>
  );
}

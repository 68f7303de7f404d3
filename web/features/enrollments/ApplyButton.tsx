import { Box, Button } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useLocation } from 'react-router';
import type { ApplyButton_activity$key } from '#web/__generated__/ApplyButton_activity.graphql.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { BOTTOM_BAR } from '#web/ui/bottom-bar.ts';

const ApplyDialog = lazy(async () => ({
  default: (await import('./ApplyDialog.tsx')).ApplyDialog,
}));

const fragment = graphql`
  fragment ApplyButton_activity on Activity {
    id
    applicationStatus
    viewerCanApply
  }
`;

interface ApplyButtonProps {
  activity: ApplyButton_activity$key;
  isSignedIn: boolean;
  /** Set in the address that a visitor comes back to after signing in. */
  opensAtOnce?: boolean;
}

export function ApplyButton({
  activity,
  isSignedIn,
  opensAtOnce = false,
}: ApplyButtonProps): ReactNode {
  const { t } = useTranslation('enrollments');
  const { pathname } = useLocation();
  const setSearch = useSetSearch();
  const data = useFragment(fragment, activity);
  const [isOpen, setIsOpen] = useState(opensAtOnce && data.viewerCanApply);
  const takesApplications = data.applicationStatus === 'Open' || data.applicationStatus === 'Full';
  const close = (): void => {
    setIsOpen(false);
    if (opensAtOnce) setSearch({ apply: null }, { replace: true });
  };

  return (
    <>
      {(isSignedIn ? data.viewerCanApply : takesApplications) && (
        <Box data-bottom-bar sx={[BOTTOM_BAR, { display: 'grid', p: { xs: '10px 16px', md: 0 } }]}>
          <Button
            variant="contained"
            size="large"
            {...(isSignedIn
              ? { 'aria-haspopup': 'dialog', onClick: () => setIsOpen(true) }
              : { href: loginAddress({ pathname, search: '?apply=true' }) })}
          >
            {t('apply.open')}
          </Button>
        </Box>
      )}
      {isOpen && (
        <Suspense>
          <ApplyDialog activityId={data.id} onClose={close} />
        </Suspense>
      )}
    </>
  );
}

import { Button } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';

const AskDialog = lazy(async () => ({ default: (await import('./AskDialog.tsx')).AskDialog }));

interface AskButtonProps {
  activityId: string;
  isSignedIn: boolean;
  /** Set in the address that a sign-in, or the notice of an answer, leads to. */
  opensAtOnce?: boolean;
}

export function AskButton({
  activityId,
  isSignedIn,
  opensAtOnce = false,
}: AskButtonProps): ReactNode {
  const { t } = useTranslation('activities');
  const { pathname } = useLocation();
  const setSearch = useSetSearch();
  const [isOpen, setIsOpen] = useState(opensAtOnce);
  const close = (): void => {
    setIsOpen(false);
    if (opensAtOnce) setSearch({ ask: null }, { replace: true });
  };
  return (
    <>
      <Button
        variant="outlined"
        {...(isSignedIn
          ? { 'aria-haspopup': 'dialog', onClick: () => setIsOpen(true) }
          : { href: loginAddress({ pathname, search: '?ask=true' }) })}
      >
        {t('enquiries.ask')}
      </Button>
      {isOpen && isSignedIn && (
        <Suspense>
          <AskDialog activityId={activityId} onClose={close} />
        </Suspense>
      )}
    </>
  );
}

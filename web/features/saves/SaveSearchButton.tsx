import AlertIcon from '@mui/icons-material/NotificationAddOutlined';
import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { WatchedFilterInput } from '#web/__generated__/SaveSearchDialogMutation.graphql.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const SaveSearchDialog = lazy(async () => ({
  default: (await import('./SaveSearchDialog.tsx')).SaveSearchDialog,
}));

export function SaveSearchButton({ filter }: { filter: WatchedFilterInput }): ReactNode {
  const { t } = useTranslation('activities');
  const location = useLocation();
  return storedTokens() ? (
    <DialogButton label={t('saving.search')} startIcon={<AlertIcon />}>
      {(close) => <SaveSearchDialog filter={filter} onClose={close} />}
    </DialogButton>
  ) : (
    <Button startIcon={<AlertIcon />} href={loginAddress(location)}>
      {t('saving.search')}
    </Button>
  );
}

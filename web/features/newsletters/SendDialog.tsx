import { Alert, Button, Dialog, DialogActions, DialogContent, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Audience } from '#domain/newsletters/audience.ts';
import { DialogHeading } from '#web/ui/DialogHeading.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { useNames } from '#web/ui/pickers/useNames.ts';
import { useAudienceCount } from './useAudienceCount.ts';

interface SendDialogProps {
  subject: string;
  audience: Required<Audience>;
  onClose: () => void;
  onConfirm: () => void;
}

/** Says who will be mailed, and counts them again as it opens. */
export function SendDialog({ subject, audience, onClose, onConfirm }: SendDialogProps): ReactNode {
  const { t } = useTranslation(['content', 'common', 'vocabulary']);
  const { institutionIds, roles, communityIds } = audience;
  const nameOf = useNames([...institutionIds, ...communityIds]);
  const { count, text } = useAudienceCount(audience);
  const isForAll = Object.values(audience).flat().length === 0;
  const roleNames = roles.map((role) =>
    role === 'None' ? t('newsletter.noRole') : t(`vocabulary:siteRole.${role}`),
  );
  return (
    <Dialog open maxWidth="xs" onClose={onClose}>
      <DialogHeading title={t('newsletter.send')} />
      <DialogContent>
        <Stack spacing={2}>
          <Facts
            facts={[
              [t('contact.subject'), subject],
              [t('newsletter.to'), isForAll ? t('newsletter.everyone') : null],
              [t('newsletter.institutions'), institutionIds.map(nameOf).join(', ') || null],
              [t('newsletter.roles'), roleNames.join(', ') || null],
              [t('newsletter.communities'), communityIds.map(nameOf).join(', ') || null],
            ]}
          />
          <Alert severity={count === 0 ? 'warning' : 'info'}>
            <strong>{text}</strong>
            <div>{t(count === 0 ? 'newsletter.nobody' : 'newsletter.warning')}</div>
          </Alert>
        </Stack>
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button onClick={onClose}>{t('common:cancel')}</Button>
        <Button variant="contained" disabled={!count} onClick={onConfirm}>
          {t('newsletter.send')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

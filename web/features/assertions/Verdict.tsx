import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type FileVerdict, FINDINGS } from '#domain/assertions/findings.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { SEVERITIES } from './severities.ts';

export function Verdict({
  verdict: { finding, assertionId, imageUrl, claims },
}: {
  verdict: FileVerdict;
}): ReactNode {
  const { t } = useTranslation('assertions');
  const [status] = FINDINGS[finding];
  // Anyone can sign a badge in any name, so a stranger's never gets the look of a verified one.
  const isStrangers = status === 'Valid' && !assertionId;
  return (
    <>
      <Alert severity={isStrangers ? 'info' : SEVERITIES[status]}>
        <AlertTitle sx={{ fontWeight: 700 }}>
          {t(isStrangers ? 'verify.stranger.title' : `verification.${status}.title`)}
        </AlertTitle>
        {t(`verify.findings.${finding}`)} {assertionId && t('verify.ours')}{' '}
        {isStrangers && t('verify.stranger.text')}
      </Alert>
      {imageUrl && (
        <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
          <img
            src={imageUrl}
            alt={t('verify.picture')}
            width={112}
            height={112}
            style={{ objectFit: 'contain' }}
          />
          <Typography color="textSecondary">{t('verify.compare')}</Typography>
        </Stack>
      )}
      {claims && (
        <Facts
          facts={[
            [t('achievement'), claims.name],
            [t('recipient'), claims.recipientName],
            [t(assertionId ? 'issuer' : 'verify.claimedIssuer'), claims.issuerName],
            [t('signing.identity'), claims.issuerId],
          ]}
        />
      )}
      {assertionId && (
        <Actions>
          <Button variant="outlined" href={`/badge/${assertionId}`}>
            {t('verify.open')}
          </Button>
        </Actions>
      )}
    </>
  );
}

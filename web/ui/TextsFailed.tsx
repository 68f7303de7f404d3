import { Box, Button } from '@mui/material';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { lackingTexts, retryFailedTexts } from '#web/platform/i18n/failures.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { Notice } from './Notice.tsx';

/** The only texts that are part of the code, because they stand in for the others. */
const TEXTS = {
  en: {
    title: 'This page could not be loaded',
    text: 'Its texts did not arrive. Check your connection, and try again.',
    retry: 'Try again',
  },
  ro: {
    title: 'Pagina nu a putut fi încărcată',
    text: 'Textele ei nu au ajuns. Verifică-ți conexiunea și încearcă din nou.',
    retry: 'Încearcă din nou',
  },
};

/** Covers a screen whose texts are missing. The screen stays beneath it, with whatever was typed. */
export function TextsFailed(): ReactNode {
  const isLacking = useSyncExternalStore(
    lackingTexts.subscribe,
    lackingTexts.isLacking,
    () => false,
  );
  const [isRetrying, setIsRetrying] = useState(false);
  if (!isLacking) return null;
  const { title, text, retry } = TEXTS[currentLanguage()];
  function tryAgain(): void {
    setIsRetrying(true);
    void retryFailedTexts().finally(() => setIsRetrying(false));
  }
  return (
    <Box
      role="alert"
      sx={{ position: 'fixed', inset: 0, zIndex: 'tooltip', bgcolor: 'background.default' }}
    >
      <Notice title={title} text={text}>
        <Button variant="contained" loading={isRetrying} onClick={tryAgain}>
          {retry}
        </Button>
      </Notice>
    </Box>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { Page } from '#web/ui/Page.tsx';

export function TermsPage(): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  return (
    <Page title={t('common:pages.terms')} width="md">
      <MarkdownPanel title={t('terms.title')} text={t('terms.text')} />
    </Page>
  );
}

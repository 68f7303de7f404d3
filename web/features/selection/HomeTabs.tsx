import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The two lists that a home university works through. */
export function HomeTabs({ tab }: { tab: 'applications' | 'results' }): ReactNode {
  const { t } = useTranslation(['selection', 'common']);
  return (
    <Tabs value={tab} variant="scrollable" aria-label={t('common:pages.ourStudents')}>
      <Tab value="applications" label={t('tabs.applications')} href="/dashboard/ourStudents" />
      <Tab value="results" label={t('tabs.results')} href="/dashboard/ourStudents/results" />
    </Tabs>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDashboardSections } from './dashboard-pages.ts';
import { SideLayout } from './SideLayout.tsx';

export function DashboardLayout(): ReactNode {
  const { t } = useTranslation();
  return <SideLayout label={t('pages.dashboard')} sections={useDashboardSections()} />;
}

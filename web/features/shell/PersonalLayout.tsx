import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PERSONAL_PAGES } from './navigation.ts';
import { SideLayout } from './SideLayout.tsx';

export function PersonalLayout(): ReactNode {
  const { t } = useTranslation();
  return <SideLayout label={t('navigation.personal')} sections={[{ pages: PERSONAL_PAGES }]} />;
}

import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from './Page.tsx';

/** A page whose breadcrumbs lead through the dashboard. */
export function DashboardPage({ parents = [], ...page }: ComponentProps<typeof Page>): ReactNode {
  const { t } = useTranslation();
  return (
    <Page {...page} parents={[{ label: t('pages.dashboard'), href: '/dashboard' }, ...parents]} />
  );
}

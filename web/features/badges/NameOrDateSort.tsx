import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BADGE_SORT_FIELDS } from '#domain/badges/vocabulary.ts';
import { SortFilter } from '#web/ui/lists/SortFilter.tsx';

export function NameOrDateSort({
  search,
}: Pick<ComponentProps<typeof SortFilter>, 'search'>): ReactNode {
  const { t } = useTranslation('badges');
  return (
    <SortFilter
      search={search}
      options={BADGE_SORT_FIELDS.map((value) => ({ value, label: t(`sort.${value}`) }))}
    />
  );
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { actionsOf, CHANGE_KINDS } from '#domain/changes/vocabulary.ts';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { DateFilter } from '#web/ui/lists/DateFilter.tsx';
import { PickerFilter } from '#web/ui/lists/PickerFilter.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import type { Option } from '#web/ui/options.ts';
import { personPicker } from '../users/personPicker.ts';
import type { AuditSearch } from './search.ts';

const GRID = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: {
    xs: 'repeat(2, minmax(0, 1fr))',
    lg: 'repeat(3, minmax(0, 1fr))',
  },
};

export function AuditFilters({
  search: { actorId, kind, action, itemId, from, to },
  actorName,
}: {
  search: AuditSearch;
  actorName?: string;
}): ReactNode {
  const { t, i18n } = useTranslation('audit');
  const sorted = (options: Option[]): Option[] =>
    options.toSorted((one, other) => one.label.localeCompare(other.label, i18n.language));
  // An action that the chosen kind lacks stays in view, since it still narrows the list.
  const actions = [...new Set([...actionsOf(kind), ...(action ? [action] : [])])];
  return (
    <Box component="search" sx={GRID}>
      {/* A service key or a closed account is reached from one of its entries. */}
      <PickerFilter
        name="actorId"
        label={t('filters.actor')}
        source={personPicker}
        value={actorId}
        valueName={actorName}
      />
      <ChoiceFilter
        name="kind"
        label={t('filters.kind')}
        options={sorted(CHANGE_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) })))}
        value={kind}
        isOptional
      />
      <ChoiceFilter
        name="action"
        label={t('filters.action')}
        options={sorted(actions.map((value) => ({ value, label: t(`actions.${value}`) })))}
        value={action}
        isOptional
      />
      <TextFilter name="itemId" label={t('filters.item')} value={itemId} />
      <DateFilter name="from" label={t('filters.from')} value={from} />
      <DateFilter name="to" label={t('filters.to')} value={to} />
    </Box>
  );
}

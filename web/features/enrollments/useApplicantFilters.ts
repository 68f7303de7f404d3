import { useTranslation } from 'react-i18next';
import { ENROLLMENT_STATES, ENROLLMENT_STATUSES } from '#domain/enrollments/vocabulary.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import type { Filter } from '#web/ui/lists/filter.ts';
import { useLabels } from '#web/ui/options.ts';
import { activityPicker } from '../activities/activityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import type { applicantsSearch } from './search.ts';

export function useApplicantFilters(search: SearchOf<typeof applicantsSearch>): Filter[] {
  const { t } = useTranslation(['enrollments', 'common']);
  const { options } = useLabels();
  const states = ENROLLMENT_STATES.map((value) => ({
    value,
    label: value === 'Waiting' ? t('waiting.list') : t(`state.${value}`),
  }));

  return [
    {
      name: 'activityId',
      label: t('activity'),
      value: search.activityId,
      picker: activityPicker({ scope: 'Managed', status: 'Approved' }),
      isProminent: true,
    },
    {
      name: 'applicantStatuses',
      label: t('common:status'),
      value: search.applicantStatuses ?? [],
      options: options('enrollmentStatus', ENROLLMENT_STATUSES),
    },
    { name: 'states', label: t('filters.state'), value: search.states ?? [], options: states },
    {
      name: 'institutions',
      label: t('filters.home'),
      value: search.institutions ?? [],
      picker: institutionPicker,
    },
    { name: 'activityNamePattern', label: t('searchActivity'), value: search.activityNamePattern },
    {
      name: 'communityNamePattern',
      label: t('filters.community'),
      value: search.communityNamePattern,
    },
  ];
}

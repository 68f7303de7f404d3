import { useTranslation } from 'react-i18next';
import {
  ENROLLMENT_STATES,
  ENROLLMENT_STATUSES,
  CONFIRMATION_STATUSES,
} from '#domain/enrollments/vocabulary.ts';
import type { Filter } from '#web/ui/lists/filter.ts';
import { useLabels } from '#web/ui/options.ts';
import { activityPicker } from '../activities/activityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import type { ApplicantsSearch, StaffScope } from './search.ts';

export function useApplicantFilters(search: ApplicantsSearch, scope: StaffScope): Filter[] {
  const { t } = useTranslation(['enrollments', 'common', 'selection']);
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
      picker: activityPicker({ scope: scope === 'Managed' ? scope : 'All', status: 'Approved' }),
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
    {
      name: 'confirmations',
      label: t('selection:columns.confirmation'),
      value: search.confirmations ?? [],
      options: options('confirmationStatus', CONFIRMATION_STATUSES),
      isProminent: scope === 'HomeStudents',
    },
    ...(scope === 'Reviewing'
      ? [
          {
            name: 'unscored',
            label: t('selection:filters.unscored'),
            value: search.unscored ?? false,
            isProminent: true,
          },
        ]
      : []),
    { name: 'activityNamePattern', label: t('searchActivity'), value: search.activityNamePattern },
    {
      name: 'communityNamePattern',
      label: t('filters.community'),
      value: search.communityNamePattern,
    },
  ];
}

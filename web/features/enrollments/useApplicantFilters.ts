/* oxlint-disable relay/unused-fields -- ids and names become options. */
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { ENROLLMENT_STATES, ENROLLMENT_STATUSES } from '#domain/enrollments/vocabulary.ts';
import type { useApplicantFilters_query$key } from '#web/__generated__/useApplicantFilters_query.graphql.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import type { Filter } from '#web/ui/lists/filter.ts';
import { namedOptions, useLabels } from '#web/ui/options.ts';
import type { applicantsSearch } from './search.ts';

const fragment = graphql`
  fragment useApplicantFilters_query on Query {
    managed: activities(first: 100, filter: { scope: Managed, status: Approved }) {
      nodes {
        id
        name: title
      }
    }
    institutions(first: 100) {
      nodes {
        id
        name
      }
    }
  }
`;

/** `chosen` is the activity in the address, which may be older than the hundred that are offered. */
export function useApplicantFilters(
  query: useApplicantFilters_query$key,
  search: SearchOf<typeof applicantsSearch>,
  chosen?: { id: string; title: string } | null,
): Filter[] {
  const { t } = useTranslation(['enrollments', 'common']);
  const { options } = useLabels();
  const { managed, institutions } = useFragment(fragment, query);
  const activities = namedOptions(managed?.nodes);
  if (chosen && !activities.some(({ value }) => value === chosen.id))
    activities.unshift({ value: chosen.id, label: chosen.title });
  const states = ENROLLMENT_STATES.map((value) => ({
    value,
    label: value === 'Waiting' ? t('waiting.list') : t(`state.${value}`),
  }));

  return [
    {
      name: 'activityId',
      label: t('activity'),
      value: search.activityId,
      options: activities,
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
      options: namedOptions(institutions?.nodes),
    },
    { name: 'activityNamePattern', label: t('searchActivity'), value: search.activityNamePattern },
    {
      name: 'communityNamePattern',
      label: t('filters.community'),
      value: search.communityNamePattern,
    },
  ];
}

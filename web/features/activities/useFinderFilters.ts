import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { ACTIVITY_LANGUAGES } from '#domain/activities/vocabulary.ts';
import type { useFinderFilters_facets$key } from '#web/__generated__/useFinderFilters_facets.graphql.ts';
import type { Filter } from '#web/ui/lists/filter.ts';
import { type Option, useLabels } from '#web/ui/options.ts';
import type { FinderSearch } from './search.ts';
import { useActivityFilters } from './useActivityFilters.ts';

/* oxlint-disable relay/unused-fields -- the rule cannot see that `counts[name]` reads them. */
const fragment = graphql`
  fragment useFinderFilters_facets on ActivityFacets {
    offerTypes {
      value
      count
    }
    participationModes {
      value
      count
    }
    languages {
      value
      count
    }
    countries {
      value
      count
    }
  }
`;

const COUNTED = ['offerTypes', 'participationModes', 'languages', 'countries'] as const;
const CREDIT_STEPS = ['1', '3', '6', '12', '30'];

/** Every filter of the finder, with counts beside the main choices. */
export function useFinderFilters(
  search: FinderSearch,
  facets: useFinderFilters_facets$key | null | undefined,
): Filter[] {
  const { t, i18n } = useTranslation('activities');
  const { options } = useLabels();
  const counts = useFragment(fragment, facets);
  const regions = new Intl.DisplayNames(i18n.language, { type: 'region' });
  const countries = new Set([
    ...(counts?.countries.map(({ value }) => value) ?? []),
    ...(search.countries ?? []),
  ]);
  const credits = (name: 'minEctsCredits' | 'maxEctsCredits'): Filter => ({
    name,
    label: t(`filters.${name}`),
    value: search[name],
    options: [...new Set([...CREDIT_STEPS, search[name] ?? []].flat())].map((value) => ({
      value,
      label: value,
    })),
  });
  const shared = useActivityFilters(search, 'Upcoming');

  const filters: Filter[] = [
    { name: 'isOpenToMe', label: t('filters.openToMe'), value: !!search.isOpenToMe },
    ...shared.filter(({ isProminent }) => isProminent),
    {
      name: 'languages',
      label: t('filters.language'),
      value: search.languages ?? [],
      options: options('language', ACTIVITY_LANGUAGES),
    },
    {
      name: 'countries',
      label: t('filters.country'),
      value: search.countries ?? [],
      options: [...countries]
        .map((value) => ({ value, label: regions.of(value) ?? value }))
        .toSorted((one, other) => one.label.localeCompare(other.label, i18n.language)),
    },
    credits('minEctsCredits'),
    credits('maxEctsCredits'),
    { name: 'startDate', label: t('filters.startDate'), value: search.startDate, isDate: true },
    { name: 'endDate', label: t('filters.endDate'), value: search.endDate, isDate: true },
    ...shared.filter(({ isProminent }) => !isProminent),
    { name: 'titlePattern', label: t('fields.title'), value: search.titlePattern },
  ];

  return filters.map((filter) => {
    const name = COUNTED.find((each) => each === filter.name);
    if (!name || !counts) return filter;
    const counted = (option: Option): Option => ({
      ...option,
      count: counts[name].find(({ value }) => value === option.value)?.count ?? 0,
    });
    return { ...filter, options: filter.options?.map(counted) };
  });
}

import { useTranslation } from 'react-i18next';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_STATUSES,
  AVAILABILITY_FILTERS,
  COMMUNITY_SCOPE_FILTERS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import type { Filter } from '#web/ui/lists/filter.ts';
import { useLabels } from '#web/ui/options.ts';
import { communityPicker } from '../communities/communityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import type { dashboardSearch } from './search.ts';

type Search = Partial<Omit<SearchOf<typeof dashboardSearch>, 'sortField'>>;

/** The filters on activities for which a screen has a search value. */
export function useActivityFilters(search: Search, defaultAvailability?: string): Filter[] {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const one = (name: keyof Search, label: string, more?: Partial<Filter>): Filter => ({
    name,
    label,
    value: search[name] as Filter['value'],
    ...more,
  });
  const many = (name: keyof Search, label: string, more: Partial<Filter>): Filter => ({
    ...one(name, label, more),
    value: (search[name] as Filter['value']) ?? [],
  });

  return [
    one('status', t('common:status'), {
      options: options('approval', ACTIVITY_STATUSES),
      isProminent: true,
    }),
    one('activityAvailabilityFilter', t('when'), {
      options: options('availability', AVAILABILITY_FILTERS),
      fallback: defaultAvailability,
      isProminent: !('status' in search),
    }),
    many('offerTypes', t('fields.offerType'), {
      options: options('offerType', OFFER_TYPES),
      isProminent: 'sDGs' in search && !('status' in search),
    }),
    many('sDGs', t('common:goals'), { options: options('sdg', SDGS) }),
    many('participationModes', t('fields.participationMode'), {
      options: options('participationMode', PARTICIPATION_MODES),
    }),
    many('targetUsers', t('fields.targetUsers'), { options: options('targetUser', TARGET_USERS) }),
    many('offerFields', t('fields.offerFields'), { options: options('offerField', OFFER_FIELDS) }),
    many('institutions', t('filters.institutions'), { picker: institutionPicker }),
    one('providerId', t('common:provider'), { picker: institutionPicker }),
    one('communityScopeFilter', t('filters.scope'), {
      options: options('communityScope', COMMUNITY_SCOPE_FILTERS),
      fallback: 'AllCommunities',
    }),
    one('communityId', t('fields.communityId'), { picker: communityPicker() }),
    one('keyword', t('filters.keyword')),
  ].filter(({ name }) => name in search);
}

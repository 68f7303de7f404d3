import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Widenings_facets$key } from '#web/__generated__/Widenings_facets.graphql.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import type { Filter } from '#web/ui/lists/filter.ts';

const fragment = graphql`
  fragment Widenings_facets on ActivityFacets {
    widenings {
      value
      count
    }
  }
`;

/** For a search that finds nothing: each filter without which it would find something. */
export function Widenings({
  facets,
  filters,
}: {
  facets: Widenings_facets$key;
  filters: readonly Filter[];
}): ReactNode {
  const { t } = useTranslation('activities');
  const setSearch = useSetSearch();
  const { widenings } = useFragment(fragment, facets);
  return (
    <Stack direction="row" spacing={1} sx={{ mt: 2, flexWrap: 'wrap', justifyContent: 'center' }}>
      {widenings.map(({ value: name, count }) => {
        const isTime = name === 'activityAvailabilityFilter';
        const label = filters.find((filter) => filter.name === name)?.label;
        return (
          <Button
            key={name}
            variant="outlined"
            onClick={() => setSearch({ [name]: isTime ? 'All' : null })}
          >
            {isTime || !label
              ? t(`widen.${isTime ? 'anyTime' : name === 'month' ? 'anyMonth' : 'anyWords'}`, {
                  total: count,
                })
              : t('widen.without', { label, total: count })}
          </Button>
        );
      })}
    </Stack>
  );
}

import { Box, Card, ListItemButton, ListItemText, Tooltip } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment, usePreloadedQuery } from 'react-relay';
import type { PartnersPage_query$key } from '#web/__generated__/PartnersPage_query.graphql.ts';
import type { PartnersPageQuery } from '#web/__generated__/PartnersPageQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { Page } from '#web/ui/Page.tsx';
import { COUNTRIES } from './countries.precomputed.ts';
import { MAP, placeOnMap } from './europe.ts';

const query = graphql`
  query PartnersPageQuery @preloadable {
    ...PartnersPage_query
  }
`;

const fragment = graphql`
  fragment PartnersPage_query on Query
  @refetchable(queryName: "PartnersPageMoreQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 100 }, after: { type: "String" }) {
    institutions(first: $first, after: $after) @connection(key: "PartnersPage_institutions") {
      edges {
        node {
          id
          name
          city
          country
          latitude
          longitude
        }
      }
    }
  }
`;

/** Pins can overlap, so they only answer a pointer. The list beside them is the control. */
const PIN = {
  position: 'absolute',
  width: 24,
  height: 24,
  m: '-12px',
  borderRadius: '50%',
  border: 4,
  borderColor: 'background.paper',
  boxShadow: 2,
};

export function PartnersPage({ queryRef }: ScreenProps<PartnersPageQuery>): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const countries = new Intl.DisplayNames(useLanguage(), { type: 'region' });
  const root: PartnersPage_query$key = usePreloadedQuery<PartnersPageQuery>(query, queryRef);
  const list = usePaginationFragment(fragment, root);
  const nodes = list.data.institutions?.edges.map(({ node }) => node) ?? [];
  const [shownId, setShownId] = useState<string | null>(null);
  const partners = nodes.map(({ id, name, city, country, latitude, longitude }) => {
    const [show, hide] = [(): void => setShownId(id), (): void => setShownId(null)];
    return {
      id,
      name,
      place: `${city}, ${countries.of(country)}`,
      position: placeOnMap({ latitude, longitude }),
      events: {
        onMouseEnter: show,
        onFocus: show,
        onClick: show,
        onMouseLeave: hide,
        onBlur: hide,
      },
    };
  });

  return (
    <Page title={t('common:pages.partners')} intro={t('partners.intro')}>
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          gridTemplateColumns: { md: '2fr 1fr' },
          alignItems: 'start',
        }}
        onKeyDown={({ key }) => key === 'Escape' && setShownId(null)}
      >
        <Card role="group" aria-label={t('partners.map')} sx={{ position: 'relative' }}>
          <svg aria-hidden viewBox={`0 0 ${MAP.width} ${MAP.height}`} style={{ display: 'block' }}>
            <path
              d={COUNTRIES}
              fill="var(--mui-palette-primary-main)"
              fillOpacity={0.18}
              stroke="var(--mui-palette-background-paper)"
              strokeWidth={1.5}
            />
          </svg>
          {partners.map(
            ({ id, name, place, position, events }) =>
              position && (
                <Tooltip
                  key={id}
                  arrow
                  placement="top"
                  open={id === shownId}
                  title={`${name} · ${place}`}
                >
                  <Box
                    role="img"
                    {...events}
                    style={position}
                    sx={{ ...PIN, bgcolor: id === shownId ? 'secondary.main' : 'primary.main' }}
                  />
                </Tooltip>
              ),
          )}
        </Card>
        {partners.length === 0 ? (
          <EmptyState text={t('partners.empty')} />
        ) : (
          <Rows>
            {partners.map(({ id, name, place, events }) => (
              <li key={id}>
                <ListItemButton {...events} href={`/partners/${id}`} selected={id === shownId}>
                  <ListItemText primary={name} secondary={place} />
                </ListItemButton>
              </li>
            ))}
          </Rows>
        )}
      </Box>
      <MoreButton list={list} count={100} />
    </Page>
  );
}

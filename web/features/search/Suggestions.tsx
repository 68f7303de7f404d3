import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { SuggestionsQuery } from '#web/__generated__/SuggestionsQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { MarkedParts } from '#web/ui/Marked.tsx';
import { useLabels } from '#web/ui/options.ts';
import { KIND_ICONS } from './kind-icons.tsx';
import { searchAddress } from './search.ts';

/* oxlint-disable relay/unused-fields -- `MarkedParts` takes the parts whole, as it does those made in the client. */
const query = graphql`
  query SuggestionsQuery($search: String!, $language: UiLanguage) {
    searchHits(first: 6, filter: { search: $search, language: $language }) {
      nodes {
        kind
        path
        title {
          text
          isMatch
        }
      }
    }
  }
`;

const PAUSE_MS = 150;
const LIST = {
  position: 'absolute',
  top: 'calc(100% + 6px)',
  right: 0,
  zIndex: 'modal',
  width: 420,
  m: 0,
  p: 0.75,
  border: 1,
  borderColor: 'divider',
};
const OPTION = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: 1.5,
  py: 1,
  borderRadius: 0.75,
  cursor: 'pointer',
  '& svg': { color: 'text.secondary' },
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-selected=true]': { bgcolor: 'action.selected', outline: '2px solid' },
};

type Hits = NonNullable<SuggestionsQuery['response']['searchHits']>['nodes'];

/** The last answer stays until the next has come, so that the list does not flicker. */
function useHits(search: string): Hits {
  const [environment, language] = [useRelayEnvironment(), useLanguage()];
  const [hits, setHits] = useState<Hits>([]);
  useEffect(() => {
    let request: { unsubscribe(): void } | undefined;
    const timer = setTimeout(() => {
      request = fetchQuery<SuggestionsQuery>(environment, query, { search, language }).subscribe({
        next: ({ searchHits }) => setHits(searchHits?.nodes ?? []),
        // The last option still leads to the search page, which says what is wrong.
        error: () => setHits([]),
      });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request?.unsubscribe();
    };
  }, [environment, language, search]);
  return hits;
}

export interface SuggestionsProps {
  id: string;
  search: string;
  /** The box that keeps the focus, and whose keys move through the list. */
  input: RefObject<HTMLInputElement | null>;
  /** The option that the keys have reached, by its element's id. */
  activeId?: string;
  onActive: (id?: string) => void;
  onChoose: (path: string) => void;
}

export function Suggestions({
  id,
  search,
  input,
  activeId,
  onActive,
  onChoose,
}: SuggestionsProps): ReactNode {
  const { t } = useTranslation();
  const { label } = useLabels();
  const hits = useHits(search);
  const options = [...hits, { path: searchAddress(search), kind: null, title: [] }].map((hit) => ({
    ...hit,
    id: `${id}-${hit.kind ? hit.path : 'all'}`,
  }));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const active = options.findIndex((option) => option.id === activeId);
    const chosen = event.key === 'Enter' && options[active];
    if (chosen) onChoose(chosen.path);
    else if (event.key === 'ArrowDown') onActive(options[active + 1]?.id);
    else if (event.key === 'ArrowUp')
      onActive(options[active < 0 ? options.length - 1 : active - 1]?.id);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const box = input.current;
    const listener = (event: KeyboardEvent): void => onKey(event);
    box?.addEventListener('keydown', listener);
    return () => box?.removeEventListener('keydown', listener);
  }, [input]);

  return (
    <Paper
      id={id}
      component="ul"
      role="listbox"
      aria-label={t('suggestions.label')}
      elevation={6}
      sx={LIST}
      // The box would lose the focus, and the list close, before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map(({ id: optionId, kind, path, title }) => (
        <Box
          key={optionId}
          id={optionId}
          component="li"
          role="option"
          aria-selected={optionId === activeId}
          onClick={() => onChoose(path)}
          sx={OPTION}
        >
          {kind && KIND_ICONS[kind]}
          <Typography
            variant="body2"
            color={kind ? undefined : 'primary'}
            sx={{ flex: 1, fontWeight: 600 }}
          >
            {kind ? <MarkedParts parts={title} /> : t('suggestions.all', { search })}
          </Typography>
          {kind && (
            <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
              {label('searchKind', kind)}
            </Typography>
          )}
        </Box>
      ))}
    </Paper>
  );
}

import SearchIcon from '@mui/icons-material/Search';
import { Box, IconButton } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { LIMITS } from '#domain/platform/limits.ts';
import { useTypedEarly } from '#web/platform/useTypedEarly.ts';
import { onDemand } from '#web/ui/onDemand.tsx';
import { searchAddress } from '../search/search.ts';
import type { SuggestionsProps } from '../search/Suggestions.tsx';

const Suggestions = onDemand<SuggestionsProps & { open: boolean }>(async () => ({
  default: (await import('../search/Suggestions.tsx')).Suggestions,
}));

/** Fewer letters are not looked for as the start of a word. */
const FEWEST_LETTERS = 3;

// A plain input keeps MUI's text fields out of the first load.
const INPUT = {
  width: 220,
  py: 1,
  pl: 2,
  pr: 5,
  border: 1,
  borderColor: 'action.disabled',
  borderRadius: 5,
  bgcolor: 'background.default',
  color: 'text.primary',
  typography: 'body2',
  '&::placeholder': { color: 'text.secondary' },
};

/** Suggests as one types, and leads to the search page. Where there is no room, it is a link to that page. */
export function SearchBox(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [words, setWords] = useState('');
  const [listId, input] = [useId(), useTypedEarly(setWords)];
  const [isTyping, setIsTyping] = useState(false);
  const [activeId, setActiveId] = useState<string>();
  // That page has a box of its own.
  if (useLocation().pathname === '/search') return null;

  const search = words.trim();
  const isOpen = isTyping && search.length >= FEWEST_LETTERS;
  const show = (isShown: boolean): void => {
    setIsTyping(isShown);
    setActiveId(undefined);
  };
  const go = (path: string): void => {
    setWords('');
    show(false);
    void navigate(path);
  };

  return (
    <>
      <Box
        component="form"
        role="search"
        action="/search"
        aria-label={t('siteSearch')}
        onSubmit={(event) => {
          event.preventDefault();
          go(searchAddress(search));
        }}
        sx={{ display: { xs: 'none', md: 'flex' }, alignItems: 'center', position: 'relative' }}
      >
        <Box
          ref={input}
          component="input"
          name="q"
          role="combobox"
          autoComplete="off"
          aria-label={t('siteSearch')}
          aria-autocomplete="list"
          aria-expanded={isOpen}
          aria-controls={isOpen ? listId : undefined}
          aria-activedescendant={activeId}
          placeholder={t('pages.search')}
          maxLength={LIMITS.searchPattern}
          value={words}
          onChange={({ target }) => {
            setWords(target.value.replace(/\p{Cc}/gu, ' '));
            show(true);
          }}
          onKeyDown={({ key }) =>
            (key === 'Escape' || (key === 'ArrowDown' && !isOpen)) && show(key !== 'Escape')
          }
          onBlur={() => show(false)}
          sx={INPUT}
        />
        <IconButton
          type="submit"
          size="small"
          aria-label={t('pages.search')}
          sx={{ position: 'absolute', right: 4 }}
        >
          <SearchIcon fontSize="small" />
        </IconButton>
        {isOpen && (
          <Suggestions
            open
            id={listId}
            search={search}
            input={input}
            activeId={activeId}
            onActive={setActiveId}
            onChoose={go}
          />
        )}
      </Box>
      <IconButton href="/search" aria-label={t('pages.search')} sx={{ display: { md: 'none' } }}>
        <SearchIcon />
      </IconButton>
    </>
  );
}

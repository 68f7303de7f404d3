import SearchIcon from '@mui/icons-material/Search';
import { Box, IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { LIMITS } from '#domain/platform/limits.ts';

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

/** Leads to the search page: a box where there is room, and otherwise a link. */
export function SearchBox(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [words, setWords] = useState('');
  // That page has a box of its own.
  if (useLocation().pathname === '/search') return null;

  return (
    <>
      <Box
        component="form"
        role="search"
        aria-label={t('siteSearch')}
        onSubmit={(event) => {
          event.preventDefault();
          setWords('');
          void navigate(`/search?${new URLSearchParams({ q: words.trim() }).toString()}`);
        }}
        sx={{ display: { xs: 'none', md: 'flex' }, alignItems: 'center', position: 'relative' }}
      >
        <Box
          component="input"
          type="search"
          aria-label={t('siteSearch')}
          placeholder={t('pages.search')}
          maxLength={LIMITS.searchPattern}
          value={words}
          onChange={({ target }) => setWords(target.value)}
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
      </Box>
      <IconButton href="/search" aria-label={t('pages.search')} sx={{ display: { md: 'none' } }}>
        <SearchIcon />
      </IconButton>
    </>
  );
}

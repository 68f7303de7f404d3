import SearchIcon from '@mui/icons-material/Search';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router';
import { LIMITS } from '#domain/platform/limits.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { useTypedEarly } from '#web/platform/useTypedEarly.ts';
import { TextBox } from '../TextBox.tsx';

const PAUSE_MS = 300;

/** A search box for one value of the address, which follows after a pause in typing. */
export function TextFilter({
  name,
  label,
  value = '',
}: {
  name: string;
  label: string;
  value?: string;
}): ReactNode {
  const setSearch = useSetSearch();
  // Null while the box shows what the address says, so that Back and Forward change it.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);
  const type = (text: string): void => setTyped(text.replace(/\p{Cc}/gu, ' '));
  const input = useTypedEarly(type);

  const search = useEffectEvent((text: string) =>
    setSearch({ [name]: text }, { replace: value !== '' }),
  );
  useEffect(() => {
    const timer = typed === null ? undefined : setTimeout(() => search(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const others = [...new URLSearchParams(useLocation().search)].filter(
    ([other]) => other !== name && other !== 'page',
  );
  return (
    // Before the client runs, Enter sends it as a plain form.
    <form
      style={{ display: 'contents' }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <TextBox
        name={name}
        autoComplete="off"
        type="search"
        size="small"
        label={label}
        value={typed ?? value}
        onChange={({ target }) => type(target.value)}
        inputRef={input}
        inputProps={{ maxLength: LIMITS.searchPattern }}
        endAdornment={<SearchIcon color="action" />}
        sx={{ flex: { xs: '2 1 160px', sm: '2 1 200px' } }}
      />
      {others.map(([other, given], place) => (
        <input key={place} type="hidden" name={other} value={given} />
      ))}
    </form>
  );
}

import { useLocation, useNavigate, useNavigation } from 'react-router';

type Value = string | number | boolean | readonly string[] | null | undefined;
export type SetSearch = (changes: Record<string, Value>, options?: { replace?: boolean }) => void;

/** Changes search values in the address. An empty one is removed, and the list returns to its first page. */
export function useSetSearch(): SetSearch {
  const navigate = useNavigate();
  const shown = useLocation();
  // A change made while the last one is still loading builds on that one.
  const { pathname, search } = useNavigation().location ?? shown;

  return (changes, options) => {
    if (pathname !== shown.pathname) return;
    const next = new URLSearchParams(search);
    next.delete('page');
    next.delete('pagination');
    for (const [name, value] of Object.entries(changes)) {
      next.delete(name);
      for (const each of [value].flat()) if (each || each === 0) next.append(name, String(each));
    }
    void navigate(
      { search: next.toString() },
      { preventScrollReset: !('page' in changes), ...options },
    );
  };
}

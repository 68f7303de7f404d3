import SearchOffIcon from '@mui/icons-material/SearchOff';
import { Button, Card, Pagination, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';

interface ResultsProps {
  totalCount: number;
  search: { page: number; pageSize: number };
  /** For a list that keeps its page elsewhere than in the `page` search value. */
  onPage?: (page: number) => void;
  /** What to say when nothing matches. */
  empty: string;
  /** What to do about it. */
  remedy?: ReactNode;
  /** Stands beside the count. */
  beside?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <Card sx={{ px: 2, py: 7, textAlign: 'center', borderStyle: 'dashed' }}>
      <SearchOffIcon color="disabled" sx={{ fontSize: 44 }} />
      <Typography color="textSecondary" sx={{ my: 1 }}>
        {text}
      </Typography>
      {children}
    </Card>
  );
}

/** A numbered page of a list, with its count, its empty state and its page links. */
export function Results({
  totalCount,
  search: { page, pageSize },
  onPage,
  empty,
  remedy,
  beside,
  children,
}: ResultsProps): ReactNode {
  const { t } = useTranslation();
  const setSearch = useSetSearch();
  const pages = Math.ceil(totalCount / pageSize);

  let content = children;
  if (totalCount === 0) content = <EmptyState text={empty}>{remedy}</EmptyState>;
  else if (page > pages) {
    content = (
      <EmptyState text={t('list.pastTheEnd')}>
        <Button onClick={() => setSearch({ page: null })}>{t('list.first')}</Button>
      </EmptyState>
    );
  }

  return (
    <Stack spacing={2}>
      <Stack direction="row" sx={{ justifyContent: 'space-between', alignItems: 'center' }}>
        <Typography component="h2" aria-live="polite" variant="body2" color="textSecondary">
          {t('list.count', { count: totalCount })}
        </Typography>
        {totalCount > 0 && beside}
      </Stack>
      {content}
      {pages > 1 && (
        <Pagination
          count={pages}
          page={page}
          siblingCount={0}
          color="primary"
          aria-label={t('list.pages')}
          getItemAriaLabel={(type, number) =>
            type === 'previous' || type === 'next' ? t(`list.${type}`) : t('list.page', { number })
          }
          onChange={(_, next) => (onPage ? onPage(next) : setSearch({ page: next }))}
          sx={{ alignSelf: 'center', mt: 1 }}
        />
      )}
    </Stack>
  );
}

import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoadMoreFn } from 'react-relay';
import type { OperationType } from 'relay-runtime';
import { showToast } from '#web/platform/commands/notices.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';

interface MoreButtonProps {
  /** What `usePaginationFragment` gave. */
  list: { hasNext: boolean; isLoadingNext: boolean; loadNext: LoadMoreFn<OperationType> };
  count: number;
  label?: string;
}

/** Adds the next items to a list that pages by cursor. It is gone at the list's end. */
export function MoreButton({ list, count, label }: MoreButtonProps): ReactNode {
  const { t } = useTranslation();
  const onComplete = (error: Error | null): void => {
    if (error) showToast('error', translateProblem(problemOf(error)));
  };
  return (
    list.hasNext && (
      <Button
        variant="outlined"
        loading={list.isLoadingNext}
        onClick={() => list.loadNext(count, { onComplete })}
      >
        {label ?? t('list.more')}
      </Button>
    )
  );
}

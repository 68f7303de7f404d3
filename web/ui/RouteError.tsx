import { Button } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useRouteError } from 'react-router';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf, RequestError } from '#web/platform/request-error.ts';
import {
  isLazyLoadFailure,
  reloadIfOutdated,
  reloadIfServerIsUp,
} from '#web/platform/routing/outdated.ts';
import { useRetry } from '#web/platform/routing/useRetry.ts';
import { NotAllowed, NotFound } from './NotFound.tsx';
import { Notice } from './Notice.tsx';

export function RouteError(): ReactNode {
  const { t } = useTranslation();
  const error = useRouteError();
  const [retry, isRetrying] = useRetry();
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  useEffect(() => void reloadIfOutdated(error), [error]);
  const problem = problemOf(isLazyLoadFailure(error) ? new RequestError('UNAVAILABLE') : error);
  // Browsers remember that a module failed, so only a reload fetches it again.
  const tryAgain = (): void => void (isLazyLoadFailure(error) ? reloadIfServerIsUp() : retry());

  if (problem.code === 'FORBIDDEN') return <NotAllowed />;
  // Search values are checked before they are sent, so an invalid value is an id in the path.
  if (problem.code === 'NOT_FOUND' || problem.code === 'INVALID_VALUE') return <NotFound />;
  return (
    <Notice
      title={t('routeError.title')}
      text={translateProblem(problem)}
      details={error instanceof Error ? error.message : undefined}
    >
      <Button variant="contained" loading={isRetrying} onClick={tryAgain}>
        {t('routeError.tryAgain')}
      </Button>
      {isFirstPage ? (
        <Button href="/">{t('pages.home')}</Button>
      ) : (
        <Button onClick={() => void navigate(-1)}>{t('routeError.goBack')}</Button>
      )}
    </Notice>
  );
}

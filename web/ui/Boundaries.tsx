import { Button, Card, Typography } from '@mui/material';
import { Children, Component, Fragment, isValidElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLoaderData } from 'react-router';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { RequestError } from '#web/platform/request-error.ts';
import { useRetry } from '#web/platform/routing/useRetry.ts';

function Failure({ error }: { error: RequestError }): ReactNode {
  const { t } = useTranslation();
  const [retry, isRetrying] = useRetry();
  return (
    <Card role="alert" sx={{ p: { xs: 2, sm: 3 }, borderColor: 'error.main' }}>
      <Typography sx={{ fontWeight: 650 }}>{t('routeError.part')}</Typography>
      <Typography color="textSecondary" sx={{ mb: 1.5 }}>
        {translateProblem(error.problem)}
      </Typography>
      <Button variant="outlined" loading={isRetrying} onClick={retry}>
        {t('routeError.tryAgain')}
      </Button>
    </Card>
  );
}

interface BoundaryProps {
  /** What the route has loaded. Each new load gets a new try. */
  loaded: unknown;
  children: ReactNode;
}

interface BoundaryState {
  loaded?: unknown;
  error?: unknown;
}

class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { loaded: this.props.loaded };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error };
  }

  static getDerivedStateFromProps(
    { loaded }: BoundaryProps,
    state: BoundaryState,
  ): BoundaryState | null {
    return loaded === state.loaded ? null : { loaded, error: undefined };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error instanceof RequestError) return <Failure error={error} />;
    // Any other is the route's to show.
    if (error) throw error;
    return this.props.children;
  }
}

/** Gives each child a boundary of its own: one whose data failed says so, and the others stand. */
export function Boundaries({ children }: { children: ReactNode }): ReactNode {
  const loaded = useLoaderData<unknown>();
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return child;
    return child.type === Fragment ? (
      <Boundaries>{child.props.children}</Boundaries>
    ) : (
      <Boundary loaded={loaded}>{child}</Boundary>
    );
  });
}

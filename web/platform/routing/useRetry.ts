import { commitLocalUpdate } from 'react-relay';
import { useRevalidator } from 'react-router';
import { currentEnvironment } from '../relay/environment.ts';

/** Loads the screen again from the server. The store would answer with the same failed field. */
export function useRetry(): [retry: () => void, isRetrying: boolean] {
  const { revalidate, state } = useRevalidator();
  const retry = (): void => {
    commitLocalUpdate(currentEnvironment(), (store) => store.invalidateStore());
    void revalidate();
  };
  return [retry, state === 'loading'];
}

import { useRef, useState } from 'react';
import { commitLocalUpdate, commitMutation, useRelayEnvironment } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type { GraphQLTaggedNode, RecordSourceSelectorProxy } from 'relay-runtime';
import type { Problem } from '#domain/platform/errors.ts';
import { translateProblem } from '../i18n/problems.ts';
import { problemOf } from '../request-error.ts';
import { showToast } from './notices.ts';

/** A mutation with one `$input`, whose payload selects `userErrors { code field params }`. */
export interface Command {
  variables: { input: object };
  response: Record<string, { readonly userErrors: readonly object[] } | null | undefined>;
}

export type PayloadOf<Of extends Command> = NonNullable<Of['response'][keyof Of['response']]>;

export interface CommandOptions<Of extends Command> {
  /** Shown as a toast on success. */
  success?: string;
  /** Where to go on success. Without it, the current screen is loaded again. */
  goTo?: (payload: PayloadOf<Of>) => string;
  /** Skips that reload, for a command that changes nothing on the screen but what its payload holds. */
  changesNothing?: boolean;
  /** Changes to the store by hand. Relay takes back the optimistic one when the answer comes. */
  storeUpdates?: (
    input: Of['variables']['input'],
  ) => Partial<Record<'optimisticUpdater' | 'updater', (store: RecordSourceSelectorProxy) => void>>;
  onDone?: (payload: PayloadOf<Of>) => void;
}

/** Sends a command and resolves, once the screen shows its effect, to its problems: none on success. */
export function useSend<Of extends Command>(
  mutation: GraphQLTaggedNode,
  { success, goTo, changesNothing, storeUpdates, onDone }: CommandOptions<Of>,
): (input: Of['variables']['input']) => Promise<readonly Problem[]> {
  const environment = useRelayEnvironment();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();

  return async (input) => {
    let payload: PayloadOf<Of>;
    try {
      const response = await new Promise<Of['response']>((onCompleted, onError) => {
        commitMutation<Of>(environment, {
          mutation,
          variables: { input },
          ...storeUpdates?.(input),
          onCompleted,
          onError,
        });
      });
      payload = Object.values(response)[0] as PayloadOf<Of>;
    } catch (error) {
      return [problemOf(error)];
    } finally {
      // Any list may have changed, even if the answer was lost. A refusal can mean stale data too.
      commitLocalUpdate(environment, (store) => store.invalidateStore());
    }
    if (payload.userErrors.length > 0) return payload.userErrors as Problem[];

    if (goTo) await navigate(goTo(payload));
    else if (!changesNothing) await revalidate();
    if (success) showToast('success', success);
    onDone?.(payload);
    return [];
  };
}

/** For a command without a form. A refusal is shown as a toast, over a freshly loaded screen. */
export function useCommand<Of extends Command>(
  mutation: GraphQLTaggedNode,
  options: CommandOptions<Of> & {
    /** Said in place of a problem with a field, since none is on screen. */ incomplete?: string;
  } = {},
): [run: (input: Of['variables']['input']) => void, isRunning: boolean] {
  const send = useSend<Of>(mutation, options);
  const { revalidate } = useRevalidator();
  const [isRunning, setIsRunning] = useState(false);
  // State would come too late to stop a double click.
  const inFlight = useRef(false);

  async function run(input: Of['variables']['input']): Promise<void> {
    if (inFlight.current) return;
    setIsRunning((inFlight.current = true));
    const [problem] = await send(input);
    if (problem)
      showToast('error', (problem.field && options.incomplete) || translateProblem(problem));
    if (problem && problem.code !== 'UNAVAILABLE') await revalidate();
    setIsRunning((inFlight.current = false));
  }

  return [(input) => void run(input), isRunning];
}

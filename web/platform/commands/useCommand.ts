import { useRef, useState } from 'react';
import { useRelayEnvironment } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type { GraphQLTaggedNode, RecordSourceSelectorProxy } from 'relay-runtime';
import type { Problem } from '#domain/platform/errors.ts';
import { translateProblem } from '../i18n/problems.ts';
import { problemOf } from '../request-error.ts';
import { type Command, commitCommand, type PayloadOf } from './command.ts';
import { createIntent, type Intent } from './intent.ts';
import { showToast } from './notices.ts';
import { askForProof } from './proof.ts';

export interface CommandOptions<Of extends Command> {
  /** The mutation's variables beside `$input`, such as `$connections`. */
  variables?: Omit<Of['variables'], 'input'>;
  /** Shown as a toast on success. */
  success?: string;
  /** Where to go on success. Without it, the current screen is loaded again. */
  goTo?: (payload: PayloadOf<Of>) => string;
  /** Skips that reload, for a command that changes nothing on the screen but what its payload holds. */
  changesNothing?: boolean;
  /**
   * For an answer that holds a secret which is shown once. A reload that failed would lose it, so
   * that waits for `useReloadThen`, and an answer that was lost is asked for again.
   */
  showsSecret?: boolean;
  /** Changes to the store by hand. Relay takes back the optimistic one when the answer comes. */
  storeUpdates?: (
    input: Of['variables']['input'],
  ) => Partial<Record<'optimisticUpdater' | 'updater', (store: RecordSourceSelectorProxy) => void>>;
  onDone?: (payload: PayloadOf<Of>, input: Of['variables']['input']) => void;
}

/** The refusals which say that an earlier attempt was carried out. */
const SPENT = new Set(['IDEMPOTENCY_KEY_REUSED', 'ALREADY_DONE']);

const reuseIn = ({ userErrors }: { userErrors?: unknown }): Problem | undefined =>
  ((userErrors ?? []) as Problem[]).find(({ code }) => code === 'IDEMPOTENCY_KEY_REUSED');

/** Sends a command and resolves, once the screen shows its effect, to its problems: none on success. */
export function useSend<Of extends Command>(
  mutation: GraphQLTaggedNode,
  {
    variables,
    success,
    goTo,
    changesNothing,
    showsSecret,
    storeUpdates,
    onDone,
    intent: given,
  }: CommandOptions<Of> & {
    /** A form's, which outlasts a change of the input. Without it, another input is another intent. */
    intent?: Intent;
  },
): (input: Of['variables']['input']) => Promise<readonly Problem[]> {
  const environment = useRelayEnvironment();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [intent] = useState(() => given ?? createIntent());
  const lastInput = useRef('');
  const unanswered = useRef<Of['variables']['input'][]>([]);

  function renew(): void {
    intent.renew();
    unanswered.current = [];
  }

  const commit = (input: Of['variables']['input']): Promise<PayloadOf<Of>> =>
    commitCommand<Of>(environment, {
      mutation,
      variables: { ...variables, input },
      cacheConfig: { metadata: { intentKey: intent.key() } },
      ...storeUpdates?.(input),
    });

  return async function send(input): Promise<readonly Problem[]> {
    if (!given && lastInput.current !== JSON.stringify(input)) renew();
    lastInput.current = JSON.stringify(input);
    let payload: PayloadOf<Of>;
    let reuse: Problem | undefined;
    try {
      payload = await commit(input);
      reuse = reuseIn(payload);
      // The key gives its answer again only for the input that went through.
      for (const earlier of unanswered.current)
        if (reuseIn(payload)) payload = await commit(earlier);
    } catch (error) {
      if (showsSecret) unanswered.current.push(input);
      return [problemOf(error)];
    }
    const problems = (payload.userErrors ?? []) as Problem[];
    if (problems[0]?.code === 'FRESH_PROOF_NEEDED' && (await askForProof())) return send(input);
    const isDone = problems.every(({ code }) => SPENT.has(code));
    if (isDone) renew();
    if (problems.length > 0) {
      if (isDone && showsSecret) await revalidate();
      return problems;
    }

    const next = goTo?.(payload);
    if (next) await navigate(next, { replace: next === location.pathname });
    else if (!changesNothing && !showsSecret) await revalidate();
    if (success) showToast('success', success);
    else if (reuse) showToast('error', translateProblem(reuse));
    onDone?.(payload, input);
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

import { useEffect, useEffectEvent, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { hasSignInEnded, onSessionChange, signedInId } from '../session/tokens.ts';
import { keepUnsent } from '../session/unsent.ts';
import { applyEdits, type Edit, unsavedEdits } from './edits.ts';
import type { Intent } from './intent.ts';
import type { Saved } from './useBase.ts';

export interface Draft {
  base: Saved;
  edits: Edit[];
  /** The answer to an attempt may have been lost before the draft was put away. */
  intentKey: string;
}

/** Edits that a form opens with, and the sentence that tells the user so. */
export interface Resumed {
  edits: readonly Edit[];
  notice?: string;
}

interface DraftOptions {
  /** Null for a form of which nothing may be kept. */
  name: string | null;
  /** Keeps it at every change, and not only when the sign-in ends. */
  isKeptAlways: boolean;
  base: Saved;
  intent: Intent;
  resumed?: Resumed;
}

export interface DraftState {
  resumed?: Resumed;
  /** Drops what was kept, and leaves the fields as they are. */
  forget: () => void;
}

/** Puts a form's unsaved edits away for the same person, and back into its fields. */
export function useDraft(
  fields: UseFormReturn,
  { name, isKeptAlways, base, intent, resumed: first }: DraftOptions,
): DraftState {
  const [resumed, setResumed] = useState(first);
  // By the time that a sign-in has ended, there is no token to ask.
  const [owner] = useState(signedInId);

  const keep = useEffectEvent(() => {
    const edits = unsavedEdits(fields);
    const draft: Draft = { base, edits, intentKey: intent.key() };
    if (name) keepUnsent(owner, name, edits.length > 0 ? draft : undefined);
  });
  const resume = useEffectEvent(() => applyEdits(fields, first?.edits ?? []));
  useEffect(() => resume(), []);
  useEffect(() => onSessionChange(() => hasSignInEnded() && keep()), []);
  const { watch } = fields;
  useEffect(
    () => (isKeptAlways ? watch((_, change) => change.name && keep()).unsubscribe : undefined),
    [isKeptAlways, watch],
  );

  return {
    resumed,
    forget() {
      if (name) keepUnsent(owner, name, undefined);
      setResumed(undefined);
    },
  };
}

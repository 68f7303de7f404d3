import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useRevalidator } from 'react-router';
import type { FieldChange } from '#domain/amendments/changes.ts';
import { applyEdits, editsBetween, unsavedEdits } from './edits.ts';

/** An item as it was saved. A form that makes a new one has no version. */
export interface Saved {
  version?: number;
  values: FieldValues;
}

export interface Conflict {
  /** What someone else has saved since the form was opened. */
  changes: FieldChange[];
  resolve: (keepsOwnEdits: boolean) => void;
}

interface Base {
  /** What the edits were made on, whose version a save names. */
  base: Saved;
  conflict: Conflict | null;
  markSaved: (values: FieldValues) => void;
}

/** Follows the saved item as it moves on. Where that could cost the user an edit, they decide. */
export function useBase(fields: UseFormReturn, first: Saved, latest: Saved): Base {
  const [base, setBase] = useState<Saved & { isOwnSave?: boolean }>(first);
  const { revalidate } = useRevalidator();
  const { errors, isDirty, isSubmitting } = fields.formState;
  const wasRefused = errors.root?.command?.type === 'VERSION_CONFLICT';
  useEffect(() => {
    if (wasRefused) void revalidate();
  }, [wasRefused, revalidate]);

  const isBehind = latest.version !== base.version && !isSubmitting;
  const changes = isBehind ? editsBetween(base.values, latest.values) : [];
  const needsDecision = changes.length > 0 && !base.isOwnSave && (isDirty || wasRefused);

  function catchUp(keepsOwnEdits: boolean): void {
    if (changes.length > 0) {
      const ownEdits = keepsOwnEdits ? unsavedEdits(fields) : [];
      fields.reset(latest.values);
      applyEdits(fields, ownEdits);
    }
    setBase(latest);
  }

  const follow = useEffectEvent(() => catchUp(true));
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- it moves together with the form's own store.
    if (isBehind && !needsDecision) follow();
  }, [isBehind, needsDecision]);

  return {
    base,
    conflict: needsDecision ? { changes, resolve: catchUp } : null,
    markSaved(values) {
      fields.reset(values, { keepValues: true });
      setBase({ version: base.version, values, isOwnSave: true });
    },
  };
}

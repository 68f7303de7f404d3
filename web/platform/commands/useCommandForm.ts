import { type BaseSyntheticEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import { useLocation } from 'react-router';
import { getRequest } from 'relay-runtime';
import type { Problem } from '#domain/platform/errors.ts';
import { firstInput } from '../first-input.ts';
import { signedInId } from '../session/tokens.ts';
import { findUnsent } from '../session/unsent.ts';
import type { Command } from './command.ts';
import { type FieldNotes, problemsOnScreen } from './field-notes.ts';
import { errorPathOf, isOnForm, toFieldError, toFieldErrors } from './field-problems.ts';
import type { CommandFormOptions } from './form-options.ts';
import { createIntent } from './intent.ts';
import { showToast } from './notices.ts';
import { loadRules } from './rules.ts';
import { type Conflict, useBase } from './useBase.ts';
import { useSend } from './useCommand.ts';
import { type Draft, type DraftState, useDraft } from './useDraft.ts';

export type { CommandFormOptions };

export interface CommandForm extends DraftState {
  fields: UseFormReturn;
  notes: FieldNotes;
  /** `extra` lets one of several buttons add to the input. */
  submit: (event?: BaseSyntheticEvent, extra?: object) => void;
  conflict: Conflict | null;
  isFleeting: boolean;
  isKeptAlways: boolean;
}

/** A form that sends one command. Problems, ours or the server's, appear on their fields. */
export function useCommandForm<Of extends Command>({
  mutation,
  schema,
  values,
  fixed: given,
  toInput = (typed) => typed,
  toField = (path) => path,
  failure,
  unsent = [],
  keptAs,
  resumed,
  isFleeting = Object.keys(values).some((name) => /password/i.test(name)),
  onDone,
  ...options
}: CommandFormOptions<Of>): CommandForm {
  const { expectedVersion, ...item } = (given ?? {}) as { expectedVersion?: number };
  const place = JSON.stringify([useLocation().pathname, getRequest(mutation).params.name, item]);
  const name = isFleeting ? null : (keptAs ?? place);
  const [kept] = useState(() => (name ? findUnsent(signedInId(), name) : null) as Draft | null);
  const [intent] = useState(() => createIntent(kept?.intentKey));
  const [notes] = useState<FieldNotes>(() => new Map());
  const attempt = useRef({ typed: {}, isForApproval: false, isInFlight: false });

  const prepare = useEffectEvent(() => loadRules(schema));
  useEffect(() => void firstInput.then(() => prepare()), []);

  async function problemsOf(typed: FieldValues): Promise<Problem[]> {
    const check = await loadRules(schema);
    // Without its rules the form leaves checking to the server, which cannot check what is not sent.
    if (!check) return unsent.map((field) => ({ code: 'UNAVAILABLE', field, params: {} }));
    const result = check({ ...typed, ...given });
    // The server reports what is wrong with the fixed part, and it is shown above the buttons.
    return result.ok ? [] : result.problems.filter((problem) => isOnForm(problem, typed));
  }

  const latest = { version: expectedVersion, values };
  const first = kept?.base ?? latest;
  const fields = useForm<FieldValues>({
    defaultValues: first.values,
    async resolver(typed) {
      const problems = [
        ...(await problemsOf(typed)),
        ...problemsOnScreen(notes, typed, attempt.current.isForApproval),
      ];
      const errors = toFieldErrors(problems, typed);
      return problems.length > 0 ? { values: {}, errors } : { values: typed, errors: {} };
    },
  });
  const { base, conflict, markSaved } = useBase(fields, first, latest);
  const fixed = base.version === undefined ? item : { ...item, expectedVersion: base.version };
  const isKeptAlways = keptAs !== undefined;
  const draft = useDraft(fields, { name, isKeptAlways, base, intent, resumed: kept ?? resumed });

  const send = useSend<Of>(mutation, {
    ...options,
    intent,
    onDone(payload, input) {
      markSaved(attempt.current.typed);
      draft.forget();
      onDone?.(payload, input);
    },
  });

  async function sendOnce(sent: FieldValues, extra?: object): Promise<void> {
    if (attempt.current.isInFlight) return;
    Object.assign(attempt.current, { typed: structuredClone(sent), isInFlight: true });
    const entries = Object.entries({ ...toInput(sent), ...fixed, ...extra });
    const input = Object.fromEntries(entries.filter(([field]) => !unsent.includes(field)));
    const problems = (await send(input)).map((problem) => ({
      ...problem,
      field: problem.field && toField(problem.field, input),
    }));
    attempt.current.isInFlight = false;
    if (failure && problems.length > 0) showToast('error', failure);
    const typed = fields.getValues();
    for (const [index, problem] of problems.entries()) {
      const path = isOnForm(problem, typed)
        ? errorPathOf(problem.field ?? '', typed)
        : 'root.command';
      fields.setError(path, toFieldError(problem), { shouldFocus: index === 0 });
    }
  }

  function submit(event?: BaseSyntheticEvent, extra: object = {}): void {
    attempt.current.isForApproval = 'submitForApproval' in extra;
    void fields.handleSubmit((typed) => sendOnce(typed, extra))(event);
  }

  return { fields, notes, submit, conflict, isFleeting, isKeptAlways, ...draft };
}

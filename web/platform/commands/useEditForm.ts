import { useEffect, useRef, useState } from 'react';
import { type FieldValues, useFormState } from 'react-hook-form';
import { useRevalidator } from 'react-router';
import { changesBetween } from '#domain/amendments/changes.ts';
import type { Command } from './command.ts';
import { type CommandForm, type CommandFormOptions, useCommandForm } from './useCommandForm.ts';

export interface EditingForm extends CommandForm {
  /** How often someone else's values have been taken in. */
  merges: number;
  /** Whether a save was refused as stale, and has not been made again. */
  needsChecking: boolean;
}

/** Loads the screen again when a form's save is refused as stale, and says whether it was. */
export function useReloadIfStale({ fields }: CommandForm): boolean {
  const { revalidate } = useRevalidator();
  const { errors } = useFormState({ control: fields.control });
  const isStale = errors.root?.command?.type === 'VERSION_CONFLICT';
  useEffect(() => {
    if (isStale) void revalidate();
  }, [isStale, revalidate]);
  return isStale;
}

/** Edits a saved item. When `values` move on to a new `version`, the user's edits are put on top. */
export function useEditForm<Of extends Command>({
  id,
  version,
  ...options
}: Omit<CommandFormOptions<Of>, 'fixed' | 'toInput' | 'onDone'> & {
  id: string;
  version: number;
}): EditingForm {
  const [state, setState] = useState({ version, merges: 0, needsChecking: false });
  const sent = useRef<FieldValues>({});
  const form: CommandForm = useCommandForm<Of>({
    ...options,
    fixed: { id, expectedVersion: state.version } as CommandFormOptions<Of>['fixed'],
    toInput: (typed) => (sent.current = typed),
    onDone() {
      form.fields.reset(sent.current, { keepValues: true });
      setState((last) => ({ ...last, needsChecking: false }));
    },
  });
  const isStale = useReloadIfStale(form);
  const { fields } = form;
  const latest: FieldValues = options.values;

  useEffect(() => {
    if (version === state.version) return;
    const shown = fields.getValues();
    const edits = changesBetween(fields.formState.defaultValues ?? {}, shown);
    fields.reset(latest);
    for (const { field, after } of edits) fields.setValue(field, after, { shouldDirty: true });
    const hasMerged = changesBetween(shown, fields.getValues()).length > 0;
    // oxlint-disable-next-line react/set-state-in-effect -- it follows the form's store, reset just above.
    setState({ version, merges: state.merges + Number(hasMerged), needsChecking: isStale });
  }, [fields, isStale, latest, state, version]);

  return { ...form, merges: state.merges, needsChecking: state.needsChecking };
}

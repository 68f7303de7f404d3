import { type BaseSyntheticEvent, useEffect, useEffectEvent, useRef } from 'react';
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { Problem } from '#domain/platform/errors.ts';
import { firstInput } from '../first-input.ts';
import type { Command } from './command.ts';
import { errorPathOf, isOnForm, toFieldError, toFieldErrors } from './field-problems.ts';
import { showToast } from './notices.ts';
import { loadRules, type SchemaSource } from './rules.ts';
import { type CommandOptions, useSend } from './useCommand.ts';

type InputOf<Of extends Command> = Of['variables']['input'];
type Draft<Input> = { [Name in keyof Input]?: unknown };

export interface CommandFormOptions<Of extends Command> extends CommandOptions<Of> {
  mutation: GraphQLTaggedNode;
  /**
   * The domain's schema of the input, which the API will apply again. A public page gives a function
   * that imports it, to keep zod out of its first load.
   */
  schema: SchemaSource;
  /** What the user edits, with its first values. */
  values: Draft<InputOf<Of>>;
  /** The rest of the input, such as the item's id. */
  fixed?: Partial<InputOf<Of>>;
  /** For a form that holds values which its command does not take. */
  toInput?: (typed: FieldValues) => object;
  /** Shown as a toast when the server refuses, beside the reason on the form. */
  failure?: string;
  /** Values that only the form checks, such as a repeated password. */
  unsent?: string[];
}

export interface CommandForm {
  fields: UseFormReturn;
  /** `extra` lets one of several buttons add to the input. */
  submit: (event?: BaseSyntheticEvent, extra?: object) => void;
}

/** A form that sends one command. Problems, ours or the server's, appear on their fields. */
export function useCommandForm<Of extends Command>({
  mutation,
  schema,
  values,
  fixed,
  toInput = (typed) => typed,
  failure,
  unsent = [],
  ...options
}: CommandFormOptions<Of>): CommandForm {
  const send = useSend<Of>(mutation, options);
  const inFlight = useRef(false);

  const prepare = useEffectEvent(() => loadRules(schema));
  useEffect(() => void firstInput.then(() => prepare()), []);

  async function problemsOf(typed: FieldValues): Promise<Problem[]> {
    const check = await loadRules(schema);
    // Without its rules the form leaves checking to the server, which cannot check what is not sent.
    if (!check) return unsent.map((field) => ({ code: 'UNAVAILABLE', field, params: {} }));
    const result = check({ ...typed, ...fixed });
    // The server reports what is wrong with the fixed part, and it is shown above the buttons.
    return result.ok ? [] : result.problems.filter((problem) => isOnForm(problem, typed));
  }

  const fields = useForm({
    defaultValues: values as DefaultValues<FieldValues>,
    async resolver(typed) {
      const problems = await problemsOf(typed);
      const errors = toFieldErrors(problems, typed);
      return problems.length > 0 ? { values: {}, errors } : { values: typed, errors: {} };
    },
  });

  async function sendOnce(input: InputOf<Of>): Promise<void> {
    if (inFlight.current) return;
    inFlight.current = true;
    const problems = await send(
      Object.fromEntries(Object.entries(input).filter(([name]) => !unsent.includes(name))),
    );
    inFlight.current = false;
    if (failure && problems.length > 0) showToast('error', failure);
    const typed = fields.getValues();
    for (const [index, problem] of problems.entries()) {
      const name = isOnForm(problem, typed)
        ? errorPathOf(problem.field ?? '', typed)
        : 'root.command';
      fields.setError(name, toFieldError(problem), { shouldFocus: index === 0 });
    }
  }

  return {
    fields,
    submit: (event, extra) =>
      void fields.handleSubmit((typed) => sendOnce({ ...toInput(typed), ...fixed, ...extra }))(
        event,
      ),
  };
}

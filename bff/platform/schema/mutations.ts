import type { ObjectRef } from '@pothos/core';
import type { z } from 'zod';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import {
  describeProblem,
  ERRORS,
  isUserErrorCode,
  type Problem,
  Refusal,
} from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Context } from '../context.ts';
import { scopesFor } from './access.ts';
import { builder, type Scopes, type Types } from './builder.ts';
import { inputType } from './input-types.ts';
import { capitalised } from './shapes.ts';

const UserErrorCode = builder.enumType('UserErrorCode', {
  description: 'Why a mutation was refused. More codes may be added.',
  values: Object.fromEntries(
    Object.entries(ERRORS)
      .filter(([code]) => isUserErrorCode(code))
      .map(([code, [, description]]) => [code, { value: code, description }]),
  ),
});

const UserError = builder.objectRef<Problem>('UserError').implement({
  description: 'A refusal that the user can act on.',
  fields: (t) => ({
    code: t.field({
      type: UserErrorCode,
      description: 'What is wrong. Translate by this.',
      resolve: ({ code }) => code,
    }),
    field: t.exposeString('field', {
      nullable: true,
      description: 'The path of the input at fault, such as `grades.0.grade`.',
    }),
    params: t.expose('params', {
      type: 'JSONObject',
      description: 'The values that the message mentions, such as a limit.',
    }),
    message: t.string({ description: 'The problem in English.', resolve: describeProblem }),
  }),
});

interface Payload {
  output: unknown;
  deletedId?: string;
  userErrors: readonly Problem[];
}

const MutationPayload = builder.interfaceRef<Payload>('MutationPayload').implement({
  description: 'What the outcome of every mutation has.',
  fields: (t) => ({
    userErrors: t.expose('userErrors', {
      type: [UserError],
      description: 'Why nothing was changed. Empty on success.',
    }),
  }),
});

/** A payload's field: the endpoint's answer as it is, or something made `from` it. */
export type Returned<Output> =
  | { ref: ObjectRef<Types, Output>; from?: undefined; description?: string }
  | { ref: ObjectRef<Types, unknown>; from: (output: Output) => unknown; description: string };

interface Command<Input extends z.ZodType, Output> {
  endpoint: Endpoint<Input, z.ZodType<Output | null>>;
  /** The payload's field for the endpoint's answer, by name. Leave it out when there is none. */
  returns?: Record<string, Returned<Output>>;
  /** Names what the command deletes, for the payload's `deletedId`. Asked before it is sent. */
  deletes?: (input: z.input<Input>, ctx: Context) => string | Promise<string | undefined>;
  scopes?: Partial<Scopes>;
  /** For an endpoint whose input is not an object: the mutation's own, and how to get from it. */
  adapt?: {
    input: z.ZodObject;
    toEndpointInput: (input: never) => z.input<Input>;
    /** The input that is sent as the bearer token, in place of the caller's own. */
    bearerField?: string;
  };
}

function payloadType(
  name: string,
  returns: Record<string, Returned<unknown>>,
  isDeletion: boolean,
): ObjectRef<Types, Payload> {
  return builder.objectRef<Payload>(`${capitalised(name)}Payload`).implement({
    description: `The outcome of \`${name}\`.`,
    interfaces: [MutationPayload],
    fields: (t) => ({
      ...Object.fromEntries(
        Object.entries(returns).map(([field, { ref, from, description }]) => [
          field,
          t.field({
            type: ref,
            nullable: true,
            description: description ?? 'The result. Null when there are user errors.',
            resolve: ({ output }) => (from && output ? from(output) : output),
          }),
        ]),
      ),
      ...(isDeletion && {
        deletedId: t.exposeID('deletedId', {
          nullable: true,
          description: 'The id of what was deleted. Null when there are user errors.',
        }),
      }),
    }),
  });
}

/** Junk must be refused as a bad link, rather than break the header that carries it. */
function bearerIn(input: unknown, field?: string): string | undefined {
  if (field === undefined) return undefined;
  const token = String((input as Record<string, unknown>)[field]);
  if (token.length > LIMITS.token || !/^[\w.-]+$/.test(token)) throw new Refusal('LINK_INVALID');
  return token;
}

/** A mutation that is one REST command, with the command's input and description. */
export function commandMutation<Input extends z.ZodType, Output>(
  name: string,
  { endpoint, returns = {}, deletes, scopes, adapt }: Command<Input, Output>,
): void {
  const type = payloadType(
    name,
    returns as Record<string, Returned<unknown>>,
    deletes !== undefined,
  );
  const input = inputType(adapt?.input ?? endpoint.input, {
    name: `${capitalised(name)}Input`,
    description: `The input of \`${name}\`.`,
  });

  builder.mutationField(name, (t) =>
    t.field({
      type,
      nullable: true,
      description: endpoint.summary,
      authScopes: scopesFor(endpoint, scopes),
      args: { input: t.arg({ type: input, required: true, description: 'What to do it with.' }) },
      async resolve(_, args, ctx) {
        try {
          const sent = adapt
            ? adapt.toEndpointInput(args.input as never)
            : (args.input as z.input<Input>);
          const deletedId = await deletes?.(sent, ctx);
          const output = await ctx.api(endpoint, sent, bearerIn(args.input, adapt?.bearerField));
          ctx.cache.clear();
          return { output, deletedId, userErrors: [] };
        } catch (error) {
          if (error instanceof Refusal && isUserErrorCode(error.code))
            return { output: null, userErrors: error.problems };
          throw error;
        }
      },
    }),
  );
}

/** For `deletes`, where the input names the item. */
export const itsId = ({ id }: { id: string }): string => id;

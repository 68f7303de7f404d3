import { z } from 'zod';
import { id } from './fields.ts';
import type { KeyScope } from './key-scopes.ts';
import { LIMITS } from './limits.ts';

/** One REST call. The API's route, the OpenAPI document and the BFF's client all come from it. */
export interface Endpoint<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  method: 'GET' | 'POST';
  path: `/api/${string}/${string}`;
  summary: string;
  /** Whether a visitor may call it. What a caller may then see or do is up to the policy. */
  access: 'public' | 'signedIn';
  /** Where a sign-in is needed, a service key with one of these scopes will do as well. */
  keyScopes?: readonly KeyScope[];
  /** A read that may queue for a worker. It travels in no bundle, whose other reads would time out with it. */
  waitsForWorker?: boolean;
  inputIn: 'query' | 'body';
  input: Input;
  output: Output;
}

type Definition<Input extends z.ZodType, Output extends z.ZodType> = Omit<
  Endpoint<Input, Output>,
  'method' | 'inputIn'
>;

export function readEndpoint<Input extends z.ZodObject, Output extends z.ZodType>(
  definition: Definition<Input, Output>,
): Endpoint<Input, Output> {
  return { method: 'GET', inputIn: 'query', ...definition };
}

export function commandEndpoint<Input extends z.ZodType, Output extends z.ZodType>(
  definition: Definition<Input, Output>,
): Endpoint<Input, Output> {
  return { method: 'POST', inputIn: 'body', ...definition };
}

const batchInput = z.object({
  ids: z
    .array(id.regex(/^\w{1,64}$/))
    .max(LIMITS.batchSize)
    .describe('The items to read.'),
});

export type BatchEndpoint<Item extends z.ZodType> = Endpoint<typeof batchInput, z.ZodArray<Item>>;

export function batchEndpoint<Item extends z.ZodType>(
  controller: string,
  item: Item,
): BatchEndpoint<Item> {
  return readEndpoint({
    path: `/api/${controller}/GetByIds`,
    summary: 'Reads several items at once, in any order. Unknown and hidden ones are left out.',
    access: 'public',
    input: batchInput,
    output: z.array(item),
  });
}

/** The output of a command that answers nothing. */
export const nothing = z.null();

export const problemSchema = z
  .object({
    code: z.string().describe('What went wrong, as a stable name.'),
    field: z.string().nullable().describe('The path of the input at fault, if there is one.'),
    params: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .describe('The values that the message mentions, such as a limit.'),
    message: z.string().describe('The problem in English.'),
  })
  .meta({ id: 'Problem' });

export const errorMessageSchema = z
  .object({
    message: z.string().describe('The first problem, in English.'),
    code: z.string().describe('The code of the first problem.'),
    status: z.int().describe('The HTTP status of the response.'),
    details: z.array(problemSchema).optional().describe('Every problem.'),
  })
  .meta({ id: 'ErrorMessage' });

export type ErrorMessage = z.infer<typeof errorMessageSchema>;

export interface Envelope<Response> {
  response: Response | null;
  errorMessage: ErrorMessage | null;
}

/** An endpoint's input as a service receives it, after parsing. */
export type InputOf<Of extends Endpoint> = z.output<Of['input']>;

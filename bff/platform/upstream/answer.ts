import { z } from 'zod';
import { compiled } from '#common/server/compiled.ts';
import { errorMessageSchema } from '#domain/platform/endpoint.ts';
import { type ErrorCode, isErrorCode, problem, Refusal } from '#domain/platform/errors.ts';

export interface Answer {
  status: number;
  /** Undefined when it was not JSON. */
  body: unknown;
}

const envelopeSchema = z.object({
  response: z.unknown().optional(),
  errorMessage: errorMessageSchema.nullish(),
});

/** For an error whose code is not ours, or that a proxy has written. */
const CODE_BY_STATUS: Record<number, ErrorCode | undefined> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHENTICATED',
  403: 'FORBIDDEN',
  414: 'BAD_REQUEST',
  431: 'BAD_REQUEST',
  502: 'UNAVAILABLE',
  503: 'UNAVAILABLE',
  504: 'UNAVAILABLE',
};

/** Trusts nothing in an answer: it gives what the contract promises, or throws a coded refusal. */
export function readAnswer<Output extends z.ZodType>(
  { status, body }: Answer,
  output: Output,
): z.output<Output> {
  const { data: envelope } = compiled(envelopeSchema).safeParse(body);
  const error = envelope?.errorMessage;
  // An error counts under any status, because some servers send theirs with a 200.
  if (error) {
    const details = error.details?.length
      ? error.details
      : [{ code: error.code, field: null, params: {} }];
    const [first, ...others] = details.flatMap(({ code, field, params }) =>
      isErrorCode(code) ? [problem(code, field, params)] : [],
    );
    throw new Refusal(first ?? CODE_BY_STATUS[error.status] ?? 'UPSTREAM_FAULT', ...others);
  }
  const result =
    envelope && status < 300 ? compiled(output).safeParse(envelope.response ?? null) : undefined;
  if (result?.success) return result.data;
  throw Object.assign(new Refusal(CODE_BY_STATUS[status] ?? 'UPSTREAM_FAULT'), {
    cause: result?.error ?? `A malformed ${status}`,
  });
}

import { expect } from 'vitest';

/** The code with which a call is refused, or null when it succeeds. */
export const refusal = (call) =>
  call.then(
    () => null,
    ({ code }) => code,
  );

export const refused = (call, code) => expect(call).rejects.toMatchObject({ code });

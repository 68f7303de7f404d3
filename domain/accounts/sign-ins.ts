import { z } from 'zod';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { SIGN_IN_METHODS } from '../security/vocabulary.ts';

const signInSchema = z
  .object({
    signInId: id.describe('What `signInEnd` takes.'),
    isCurrent: z.boolean().describe('Whether it is the one that asks.'),
    method: enumOf('SignInMethod', SIGN_IN_METHODS, 'How a sign-in began.')
      .nullable()
      .describe('How it began. Null if that was before this was recorded.'),
    device: z
      .string()
      .nullable()
      .describe('The browser and system that it named, as `Firefox, Linux`.'),
    startedAt: instant.describe('When it began.'),
    lastActiveAt: instant.describe(
      'When it last got a token, which it does every 15 minutes of use.',
    ),
  })
  .meta({ id: 'SignIn', description: 'One browser or program that is signed in.' });

export const signInsSchema = z
  .object({
    latest: z
      .array(signInSchema)
      .describe(`The one that asks, then the most recently active: ${LIMITS.pageSize} at most.`),
    totalCount: z.int().describe('How many there are in all.'),
  })
  .meta({ id: 'SignIns', description: 'Where a person is signed in.' });
export type SignIns = z.infer<typeof signInsSchema>;

export const signInEndpoints = {
  list: readEndpoint({
    path: '/api/Account/GetSignIns',
    summary: 'Where the caller is signed in.',
    access: 'signedIn',
    input: z.object({}),
    output: signInsSchema,
  }),
  end: commandEndpoint({
    path: '/api/Account/EndSignIn',
    summary: 'Ends one of the caller’s sign-ins at once.',
    access: 'signedIn',
    input: z.object({ signInId: idOf('Session').describe('The sign-in.') }),
    output: nothing,
  }),
  endOthers: commandEndpoint({
    path: '/api/Account/EndOtherSignIns',
    summary: 'Ends all of the caller’s sign-ins but one.',
    access: 'signedIn',
    input: z.object({ keptId: idOf('Session').describe('The sign-in to keep.') }),
    output: nothing,
  }),
};

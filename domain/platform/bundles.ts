import { z } from 'zod';
import { commandEndpoint, errorMessageSchema } from './endpoint.ts';

export const BUNDLE_LIMITS = { reads: 20, addressLength: 16_000 };

/** It changes nothing, and is a POST only because its addresses would not fit in one. */
export const bundleEndpoint = commandEndpoint({
  path: '/api/Bundle/Read',
  summary:
    'Makes several reads at once, and answers with the envelope of each, in their order. One that fails leaves the others standing.',
  access: 'public',
  input: z.object({
    addresses: z
      .array(z.string().max(BUNDLE_LIMITS.addressLength))
      .max(BUNDLE_LIMITS.reads)
      .describe('The path and query string of each GET under `/api/`.'),
  }),
  output: z.array(
    z.object({
      response: z.unknown().describe('What the read would have answered alone.'),
      errorMessage: errorMessageSchema.nullable(),
    }),
  ),
});

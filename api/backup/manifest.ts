import { z } from 'zod';

/** Raise it when the layout changes, and keep reading every earlier one. */
export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const JOBS = 'jobs';

export const manifestSchema = z.object({
  format: z.int(),
  createdAt: z.string(),
  /** The shape that the rows have. A restore builds it, fills it, and migrates on from there. */
  migrations: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

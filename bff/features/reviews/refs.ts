import { withoutIds } from '#bff/platform/schema/output-types.ts';
import { assessmentSchema, committeeSchema } from '#domain/reviews/contract.ts';

export const Committee = { ref: withoutIds('Committee', committeeSchema) };
export const Assessment = { ref: withoutIds('Assessment', assessmentSchema) };

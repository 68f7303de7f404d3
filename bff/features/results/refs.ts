import { withoutIds } from '#bff/platform/schema/output-types.ts';
import { resultSchema, resultSheetSchema } from '#domain/results/contract.ts';

export const Result = { ref: withoutIds('Result', resultSchema) };
export const ResultSheet = { ref: withoutIds('ResultSheet', resultSheetSchema) };

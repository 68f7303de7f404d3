import { relation } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  annualReportEndpoints,
  annualReportSchema,
  flowSchema,
} from '#domain/annual-report/contract.ts';
import { Institution } from '../institutions/refs.ts';

const Flow = { ref: valueType(flowSchema) };

relation(Flow, 'home', {
  to: Institution,
  by: ({ homeId }) => homeId,
  description: 'Where they applied from. Null for people of no partner.',
});
relation(Flow, 'host', {
  to: Institution,
  by: ({ hostId }) => hostId,
  description: 'The activities’ provider.',
});

valueQuery('annualReport', { of: annualReportSchema, endpoint: annualReportEndpoints.get });

import { expect, test } from 'vitest';
import { commandEndpoint } from '#domain/platform/endpoint.ts';
import { sampleForm } from '#tests/support/nested-contract.ts';
import { buildOpenApi } from './openapi.ts';
import { queryReader } from './query-string.ts';
import { route } from './route.ts';

test('OpenAPI describes every branch of a union', () => {
  const endpoint = commandEndpoint({
    path: '/api/Samples/Save',
    access: 'public',
    input: sampleForm,
    output: sampleForm,
  });
  const { schemas } = buildOpenApi([route(endpoint, async (_, input) => input)]).components;
  expect(schemas.Sample.oneOf).toEqual([
    { $ref: '#/components/schemas/SampleText' },
    { $ref: '#/components/schemas/SampleChoice' },
  ]);
  expect(schemas.SampleChoice.required).toEqual(['kind', 'label', 'choices']);
});

test('a read whose input nests is refused when its route is mounted', () => {
  expect(() => queryReader(sampleForm)).toThrow('A query string cannot hold questions');
});

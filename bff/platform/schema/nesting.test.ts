import SchemaBuilder from '@pothos/core';
import { graphql } from 'graphql';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { SAMPLE_QUESTIONS as questions, sampleForm } from '#tests/support/nested-contract.ts';

// A builder of its own, so that the sample does not enter the product's schema.
// Pothos is not loaded afresh with it, and would refuse our plugin's second registration.
SchemaBuilder.allowPluginReRegistration = true;
vi.resetModules();
await import('./scalars.ts');
const { builder } = await import('./builder.ts');
const { commandMutation } = await import('./mutations.ts');
const { valueType } = await import('./output-types.ts');
const { argumentsOf } = await import('./input-types.ts');
const { parseInput } = await import('#domain/platform/validation.ts');
vi.resetModules();

commandMutation('sampleSave', {
  endpoint: { access: 'public', input: sampleForm, output: sampleForm },
  returns: { form: { ref: valueType(sampleForm) } },
});
builder.queryField('ping', (t) => t.boolean({ resolve: () => true }));
const schema = builder.toSchema();

async function save(input) {
  const { data, errors } = await graphql({
    schema,
    source: `mutation ($input: SampleSaveInput!) { sampleSave(input: $input) {
      form { questions { ... on SampleText { kind label maxLength } ... on SampleChoice { kind label choices } } }
      userErrors { code field } } }`,
    variableValues: { input },
    contextValue: {
      cache: new Map(),
      api: async (endpoint, sent) => parseInput(endpoint.input, sent),
    },
  });
  expect(errors).toBeUndefined();
  return data.sampleSave;
}

test('a list of a discriminated union goes in and comes out whole', async () => {
  expect(await save({ questions })).toEqual({ form: { questions }, userErrors: [] });
});

test('what a branch lacks is reported on its own path', async () => {
  const { userErrors } = await save({
    questions: [questions[0], { kind: 'Choice', label: 'Diet' }],
  });
  expect(userErrors).toEqual([{ code: 'REQUIRED', field: 'questions.1.choices' }]);
});

test.each([
  ['a union of scalars', z.union([z.string(), z.int()])],
  [
    'a union with no discriminator',
    z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]),
  ],
  ['a tuple', z.tuple([z.string(), z.int()])],
  ['a list of lists', z.array(z.array(z.string()))],
  ['a value of any type', z.unknown()],
  ['an unnamed object', z.object({ a: z.string() })],
])('%s is refused when the schema is built', (_, value) => {
  expect(() => argumentsOf({ field: (options) => options }, z.object({ value }))).toThrow(
    /contract|list/,
  );
});

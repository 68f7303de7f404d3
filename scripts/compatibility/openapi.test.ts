import { expect, test } from 'vitest';
import { findBreakingRestChanges } from './openapi.ts';

const json = (schema) => ({ content: { 'application/json': { schema } } });

function documentWith(change = () => {}) {
  const input = {
    type: 'object',
    properties: {
      title: { type: 'string', maxLength: 10 },
      kind: { type: 'string', enum: ['A', 'B'] },
    },
    required: ['title'],
  };
  const output = {
    type: 'object',
    properties: { id: { type: 'string' }, note: { anyOf: [{ type: 'string' }, { type: 'null' }] } },
    required: ['id', 'note'],
  };
  const operation = {
    security: [{}],
    requestBody: json(input),
    responses: { 200: json({ type: 'array', items: { $ref: '#/components/schemas/Item' } }) },
  };
  const document = {
    paths: { '/a': { post: operation } },
    components: { schemas: { Item: output } },
  };
  change({ document, operation, input, output });
  return document;
}

test.each([
  ['POST /a was removed', ({ document }) => delete document.paths['/a']],
  ['POST /a now needs a sign-in', ({ operation }) => (operation.security = [{ bearer: [] }])],
  [
    'POST /a parameters.q is now required',
    ({ operation }) => (operation.parameters = [{ name: 'q', required: true, schema: {} }]),
  ],
  ['POST /a body.kind is now required', ({ input }) => input.required.push('kind')],
  [
    'POST /a body.title accepts less (maxLength)',
    ({ input }) => (input.properties.title.maxLength = 9),
  ],
  ['POST /a body.kind accepts less (enum)', ({ input }) => input.properties.kind.enum.pop()],
  ['POST /a answer[].note was removed', ({ output }) => delete output.properties.note],
  [
    'POST /a answer[].id changed its type (null)',
    ({ output }) => (output.properties.id.type = ['string', 'null']),
  ],
])('finds that %s', (fault, change) => {
  expect(findBreakingRestChanges(documentWith(), documentWith(change))).toEqual([fault]);
});

test('taking more and promising more breaks nothing', () => {
  const grown = documentWith(({ input, output }) => {
    input.properties.kind.enum.push('C');
    Object.assign(input.properties, {
      title: { type: ['string', 'null'] },
      extra: { type: 'string' },
    });
    Object.assign(output.properties, { note: { type: 'string' }, extra: { type: 'string' } });
    output.required.push('extra');
  });
  expect(findBreakingRestChanges(documentWith(), grown)).toEqual([]);
});

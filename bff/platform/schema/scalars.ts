import { GraphQLError } from 'graphql';
import { builder } from './builder.ts';

const TEXT_SCALARS = {
  Date: 'A calendar day, such as `2027-03-15`. It means the same day to every reader.',
  DateTime: 'A moment in UTC, such as `2027-03-15T21:30:00.000Z`.',
  URL: 'An absolute address.',
  Markdown:
    'GitHub’s Markdown, written by a user. Render it without raw HTML, and a new line as a line break.',
} as const;

for (const [name, description] of Object.entries(TEXT_SCALARS)) {
  builder.scalarType(name as keyof typeof TEXT_SCALARS, {
    description,
    serialize: (value) => value,
    // The API judges the content, so that a bad value is reported on its field.
    parseValue(value) {
      if (typeof value !== 'string') throw new GraphQLError(`${name} must be a string`);
      return value;
    },
  });
}

builder.scalarType('JSONObject', {
  description: 'Names with text or number values.',
  serialize: (value) => value,
});

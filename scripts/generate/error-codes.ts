import { ERRORS, isUserErrorCode } from '#domain/platform/errors.ts';

function table(isUserError: boolean): string {
  const rows = Object.entries(ERRORS)
    .filter(([code]) => isUserErrorCode(code) === isUserError)
    .map(
      ([code, [status, message]]) =>
        `| \`${code}\` | ${status} | ${message.replace(/\{\{(\w+)\}\}/g, '_$1_')} |`,
    );
  return ['| Code | REST status | Message |', '| --- | --- | --- |', ...rows].join('\n');
}

export function errorCodesPage(): string {
  return `# Error codes

<!-- Written by \`npm run generate\` from domain/platform/errors.ts. -->

A code never changes its meaning, and more may be added. Words in italics come from \`params\`, or from
\`field\`. REST gives the same codes in \`errorMessage\`.

## Failures of a request

These are top-level GraphQL errors, with the code in \`extensions.code\`. A query that does not parse
or does not fit the schema gets \`GRAPHQL_PARSE_FAILED\` or \`GRAPHQL_VALIDATION_FAILED\`.

${table(false)}

## Refusals that a user can act on

A mutation returns these in \`userErrors\`. A query, which has no payload, reports them at the top level.

${table(true)}
`;
}

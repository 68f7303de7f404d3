// The compiler panics on a default export in an ES module package.
export const src = './web';
export const schema = './schema.graphql';
export const language = 'typescript';
export const artifactDirectory = './web/__generated__';
export const eagerEsModules = true;
export const useImportTypeSyntax = true;
// The client is built with its schema, so it never meets an enum value that it does not know.
export const noFutureProofEnums = true;
export const persistConfig = { file: './web/persisted-queries.json', algorithm: 'SHA256' };
export const customScalarTypes = {
  Date: 'string',
  DateTime: 'string',
  URL: 'string',
  Markdown: 'string',
  JSONObject: 'Record<string, string | number>',
};

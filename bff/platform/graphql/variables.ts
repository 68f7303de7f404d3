import { type ExecutionArgs, getOperationAST, getVariableValues } from 'graphql';

/** Undefined when the request is faulty in a way that running it will report, before any resolver. */
export function checkedVariables({
  schema,
  document,
  operationName,
  variableValues,
}: ExecutionArgs): Record<string, unknown> | undefined {
  const operation = getOperationAST(document, operationName);
  if (!operation) return undefined;
  const definitions = operation.variableDefinitions ?? [];
  return getVariableValues(schema, definitions, variableValues ?? {}, { maxErrors: 1 }).coerced;
}

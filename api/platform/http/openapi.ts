import { z } from 'zod';
import { errorMessageSchema } from '#domain/platform/endpoint.ts';
import { type JsonSchema, toJsonSchema } from '#domain/platform/json-schema.ts';
import { KEY_PATTERN } from '../idempotency/intent.ts';
import { type ContractRoute, isCommand, type RawRoute, type Route } from './route.ts';

type Components = Record<string, JsonSchema>;

/** Moves a schema's named parts into the document's components. */
function share(components: Components, schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const text = JSON.stringify(toJsonSchema(schema, io), (key, value: unknown) => {
    if (key === '$schema') return undefined;
    // Responses may gain fields, which a client must be ready for.
    if (key === 'additionalProperties' && value === false) return undefined;
    return key === '$ref' ? String(value).replace('#/$defs/', '#/components/schemas/') : value;
  });
  const { $defs, ...own } = JSON.parse(text) as JsonSchema;
  Object.assign(components, $defs);
  return own;
}

function queryParameters(components: Components, query: z.ZodType): object[] {
  const root = share(components, query, 'input');
  const { properties = {}, required = [] } = root;
  return Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    description,
    schema,
  }));
}

interface Operation {
  parameters?: object[];
  [part: string]: unknown;
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description:
    'A random text for each intent. For a day, a repeat gets the first answer and changes nothing, and a different request under the same key is refused.',
  schema: { type: 'string', pattern: KEY_PATTERN },
};

const asJson = (schema: object): object => ({ 'application/json': { schema } });

function contractOperation(components: Components, { endpoint }: ContractRoute): Operation {
  const { path, input, inputIn, output } = endpoint;
  const [, , controller, action] = path.split('/');
  const envelope = z.object({ response: output, errorMessage: z.null() });
  return {
    operationId: `${controller}${action}`,
    tags: [controller],
    'x-key-scopes': endpoint.keyScopes,
    ...(inputIn === 'query'
      ? { parameters: queryParameters(components, input) }
      : { requestBody: { required: true, content: asJson(share(components, input, 'input')) } }),
    responses: {
      200: { description: 'Done.', content: asJson(share(components, envelope, 'output')) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

function rawOperation(
  components: Components,
  { path, query, body, produces, keyScopes }: RawRoute,
): Operation {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  return {
    'x-key-scopes': keyScopes,
    parameters: [...inPath, ...(query ? queryParameters(components, query) : [])],
    requestBody: body && { required: true, content: { '*/*': {} } },
    responses: {
      200: { description: 'Done.', content: { [produces]: {} } },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function buildOpenApi(routes: readonly Route[]): object {
  const schemas: Components = {};
  const paths: Record<string, Record<string, object>> = {};

  for (const route of routes) {
    if (route.kind === 'raw' && route.demoOnly) continue;
    const { method, path, summary, access } = route.kind === 'raw' ? route : route.endpoint;
    const operation =
      route.kind === 'raw' ? rawOperation(schemas, route) : contractOperation(schemas, route);
    if (isCommand(route)) operation.parameters = [...(operation.parameters ?? []), IDEMPOTENCY_KEY];
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = {
      summary,
      security: access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }],
      ...operation,
    };
  }

  const refusal = z.object({ response: z.null(), errorMessage: errorMessageSchema });
  return {
    openapi: '3.1.0',
    info: { title: 'Alliance Campus REST API', version: '1' },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Refusal: {
          description: 'Refused, or failed.',
          content: asJson(share(schemas, refusal, 'output')),
        },
      },
      schemas,
    },
  };
}

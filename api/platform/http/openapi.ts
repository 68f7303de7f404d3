import { z } from 'zod';
import { errorMessageSchema } from '#domain/platform/endpoint.ts';
import { type JsonSchema, toJsonSchema } from '#domain/platform/json-schema.ts';
import type { ContractRoute, RawRoute, Route } from './route.ts';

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

const asJson = (schema: object): object => ({ 'application/json': { schema } });

function contractOperation(components: Components, { endpoint }: ContractRoute): object {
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

function rawOperation(components: Components, { path, query, body, produces }: RawRoute): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  return {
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
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = {
      summary,
      security: access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }],
      ...(route.kind === 'raw' ? rawOperation(schemas, route) : contractOperation(schemas, route)),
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

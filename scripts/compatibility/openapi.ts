// Finds the changes to an OpenAPI document that would break a program written against the old one.

interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  [keyword: string]: unknown;
}

type Body = { content?: Record<string, { schema?: Schema }> };

interface Operation {
  security?: object[];
  parameters?: { name: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];

/** Follows a reference, and folds "this or null" into a list of types. */
function flatten(schema: Schema, document: OpenApi): Schema & { types: string[] } {
  if (schema.$ref)
    return flatten(
      document.components.schemas[schema.$ref.split('/').at(-1) ?? ''] ?? {},
      document,
    );
  if (!schema.anyOf) return { ...schema, types: [schema.type ?? []].flat() };
  const alternatives = schema.anyOf.map((each) => flatten(each, document));
  return {
    ...alternatives.find(({ type }) => type !== 'null'),
    types: alternatives.flatMap(({ types }) => types),
  };
}

function narrowings(old: Schema, now: Schema): string[] {
  const bound = (schema: Schema, keyword: string, none: number): number =>
    Number(schema[keyword] ?? none);
  return [
    ...UPPER_BOUNDS.filter(
      (keyword) => bound(now, keyword, Infinity) < bound(old, keyword, Infinity),
    ),
    ...LOWER_BOUNDS.filter(
      (keyword) => bound(now, keyword, -Infinity) > bound(old, keyword, -Infinity),
    ),
    ...(now.enum && (old.enum ?? [undefined]).some((value) => !now.enum?.includes(value))
      ? ['enum']
      : []),
    ...(now.pattern !== undefined && now.pattern !== old.pattern ? ['pattern'] : []),
  ];
}

function asSchema({ parameters = [] }: Operation): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

const jsonOf = (body?: Body): Schema => body?.content?.['application/json']?.schema ?? {};
const isPublic = ({ security = [] }: Operation): boolean =>
  security.some((each) => Object.keys(each).length === 0);

export function findBreakingRestChanges(before: OpenApi, after: OpenApi): string[] {
  /** An input must still take all that it took. An output must still give all that it promised. */
  function compare(
    path: string,
    side: 'input' | 'output',
    oldSchema: Schema,
    newSchema: Schema,
  ): string[] {
    const [old, now] = [flatten(oldSchema, before), flatten(newSchema, after)];
    const [wide, narrow] = side === 'input' ? [now, old] : [old, now];
    const faults = [
      ...narrow.types
        .filter((type) => wide.types.length > 0 && !wide.types.includes(type))
        .map((type) => `${path} changed its type (${type})`),
      ...(side === 'input' ? narrowings(old, now) : []).map(
        (keyword) => `${path} accepts less (${keyword})`,
      ),
      ...(wide.required ?? [])
        .filter((name) => !narrow.required?.includes(name))
        .map(
          (name) =>
            `${path}.${name} is ${side === 'input' ? 'now required' : 'no longer promised'}`,
        ),
    ];
    if (old.items && now.items) faults.push(...compare(`${path}[]`, side, old.items, now.items));
    for (const [name, property] of Object.entries(old.properties ?? {})) {
      const current = now.properties?.[name];
      faults.push(
        ...(current
          ? compare(`${path}.${name}`, side, property, current)
          : [`${path}.${name} was removed`]),
      );
    }
    return faults;
  }

  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const [name, now] = [`${method.toUpperCase()} ${path}`, after.paths[path]?.[method]];
      if (!now) return [`${name} was removed`];
      return [
        ...(isPublic(old) && !isPublic(now) ? [`${name} now needs a sign-in`] : []),
        ...compare(`${name} parameters`, 'input', asSchema(old), asSchema(now)),
        ...compare(`${name} body`, 'input', jsonOf(old.requestBody), jsonOf(now.requestBody)),
        ...compare(
          `${name} answer`,
          'output',
          jsonOf(old.responses['200']),
          jsonOf(now.responses['200']),
        ),
      ];
    }),
  );
}

import type { InputFieldBuilder, InputFieldMap, InputType } from '@pothos/core';
import type { z } from 'zod';
import {
  type JsonSchema,
  type Shape,
  shapeOf,
  toJsonSchema,
} from '#domain/platform/json-schema.ts';
import { builder, type Types } from './builder.ts';
import { branchesOf, declareOnce, leafType, propertiesOf } from './shapes.ts';

type FieldMaker = Pick<InputFieldBuilder<Types, 'InputObject' | 'Arg'>, 'field'>;

function inputFields(t: FieldMaker, shape: Shape, root: JsonSchema): InputFieldMap {
  return Object.fromEntries(
    propertiesOf(shape, root).map(({ name, shape: own, item }) => {
      const type =
        item.type === 'object'
          ? inputObject(item.name && `${item.name}Input`, item, root)
          : leafType(item);
      const required = !own.isNullable && (shape.required?.includes(name) ?? false);
      const options = {
        description: own.description,
        required,
        defaultValue: own.default as never,
      };
      return [
        name,
        own.items ? t.field({ ...options, type: [type] }) : t.field({ ...options, type }),
      ];
    }),
  );
}

/**
 * GraphQL has no union of inputs, so one object takes the fields of every branch. A client then sends
 * the same value as to REST, and the API says which field a kind lacks.
 */
function merged(union: Shape, root: JsonSchema): Shape {
  const branches = branchesOf(union, root);
  const typeOf = ({ shape, item }: { shape: Shape; item: Shape }): string =>
    [shape.type, item.type, item.name, item.format].join();
  const fields = branches.flatMap((branch) => propertiesOf(branch, root));
  const clash = fields.find((one) =>
    fields.some((other) => other.name === one.name && typeOf(other) !== typeOf(one)),
  );
  if (clash) throw new Error(`The branches of ${union.name} give ${clash.name} different types`);

  // A default of one branch would be sent for the others too.
  const properties = Object.fromEntries(
    branches.flatMap((branch) =>
      Object.entries(branch.properties ?? {}).map(([name, field]) => [
        name,
        { ...field, default: undefined },
      ]),
    ),
  );
  const required = Object.keys(properties).filter((name) =>
    branches.every((branch) => branch.required?.includes(name)),
  );
  return { isNullable: false, properties, required };
}

function inputObject(name: string | undefined, shape: Shape, root: JsonSchema): InputType<Types> {
  return declareOnce(name, (named) =>
    builder.inputType(named, {
      description: shape.nameDescription,
      fields: (t) => inputFields(t, shape.union ? merged(shape, root) : shape, root),
    }),
  );
}

/** An input type under the schema's own name, or under the one given. */
export function inputType(
  schema: z.ZodType,
  naming?: { name: string; description: string },
): InputType<Types> {
  const root = toJsonSchema(schema, 'input');
  const shape = shapeOf(root, root);
  return inputObject(
    naming?.name ?? shape.name,
    { ...shape, nameDescription: naming?.description ?? shape.nameDescription },
    root,
  );
}

/** An argument for each property of a schema. */
export function argumentsOf(arg: FieldMaker, schema: z.ZodObject): InputFieldMap {
  const root = toJsonSchema(schema, 'input');
  return inputFields(arg, shapeOf(root, root), root);
}

import {
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  isSpecifiedScalarType,
} from 'graphql';
import { expect, test } from 'vitest';
import { schema } from './schema.ts';

const types = Object.values(schema.getTypeMap()).filter(
  (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
);
const fields = types.flatMap((type) =>
  Object.values(type.getFields?.() ?? {}).map((field) => ({
    ...field,
    path: `${type.name}.${field.name}`,
    parent: type,
  })),
);
const isNode = (type) => type.getInterfaces?.().some(({ name }) => name === 'Node');

test('every type, field and argument is described', () => {
  const parts = [
    ...types.map(({ name, description }) => ({ path: name, description })),
    ...fields,
    ...fields.flatMap(({ path, args = [] }) =>
      args.map(({ name, description }) => ({ path: `${path}(${name})`, description })),
    ),
  ];
  expect(parts.length).toBeGreaterThan(500);
  expect(parts.filter(({ description }) => !description).map(({ path }) => path)).toEqual([]);
});

test('everything that has an id is a Node', () => {
  expect(
    types
      .filter((type) => isObjectType(type) && type.getFields().id && !isNode(type))
      .map(({ name }) => name),
  ).toEqual([]);
});

test('a field that leads from one entity to others is nullable, so that its failure blanks it alone', () => {
  const relations = fields.filter(
    ({ parent, type }) =>
      (isNode(parent) || parent === schema.getQueryType()) &&
      (isNode(getNamedType(type)) || getNamedType(type).name.endsWith('Connection')),
  );
  expect(relations.length).toBeGreaterThan(20);
  expect(
    relations
      .filter(({ type }) => getNullableType(type) !== type && !isListType(getNullableType(type)))
      .map(({ path }) => path),
  ).toEqual([]);
});

import fc from 'fast-check';

/**
 * Null, or the first input that `check` throws on, with the reason. Set FUZZ_SEED and FUZZ_FACTOR
 * to search further than each run of the tests does.
 */
export async function firstFailure(inputs, runs, check) {
  const { FUZZ_SEED = 20, FUZZ_FACTOR = 1 } = process.env;
  const { failed, counterexample, errorInstance } = await fc.check(
    fc.asyncProperty(inputs, check),
    {
      seed: Number(FUZZ_SEED),
      numRuns: runs * Number(FUZZ_FACTOR),
      endOnFailure: true,
    },
  );
  return failed
    ? `${String(errorInstance)} for ${fc.stringify(counterexample).slice(0, 600)}`
    : null;
}

const AWKWARD_TEXTS = [
  ['', ' ', '\0', 'abc\0def', 'abc\ud800', 'a\r\nBcc: b@c.example', '\u202eabc', 'İıȘ😀'],
  ['%', '%E0%A4%A', '\\', '\'"`;--', '{a,"b"}', '../..', '__proto__', 'constructor', '<b>&'],
  ['a@b', 'a\0@b.example', 'http://', 'javascript:alert(1)', '![a](file:x)', '[@a](user:x)'],
  ['0000-01-01', '0001-01-01', '9999-12-31', '2027-02-30', '24:00', 'Mars/Olympus', '+23:59'],
  ['0000-01-01T00:00:00Z', '9999-12-31T23:59:59.999Z', '1e999', '-1', 'null', 'e30.e30.'],
  [201, 4_999, 20_001].map((length) => 'ș*['.repeat(length).slice(0, length)),
].flat();
export const junkText = fc.oneof(
  { arbitrary: fc.constantFrom(...AWKWARD_TEXTS), weight: 4 },
  fc.string({ unit: 'binary' }),
);

const junkNumber = fc.constantFrom(0, -1, 1, 0.5, 1e-7, 101, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308);
const anything = fc.oneof(junkText, junkNumber, fc.constant(null), fc.jsonValue({ maxDepth: 2 }));

/** Mostly of the type that a JSON Schema asks for, because those values get furthest. */
export function junkFor(schema, { definitions, ids }) {
  const inner = (part) => junkFor(part, { definitions, ids });
  if (schema.$ref) return inner(definitions[schema.$ref.split('/').at(-1)]);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(inner));
  const byType = {
    string: () => fc.oneof({ arbitrary: junkText, weight: 3 }, fc.constantFrom(...ids)),
    integer: () => junkNumber,
    number: () => junkNumber,
    boolean: () => fc.boolean(),
    null: () => fc.constant(null),
    array: () =>
      fc.oneof(
        fc.array(inner(schema.items ?? {}), { maxLength: 3 }),
        inner(schema.items ?? {}).map((item) => [item, item]),
      ),
    object: () =>
      fc.record(
        Object.fromEntries(
          Object.entries(schema.properties ?? {}).map(([name, part]) => [name, inner(part)]),
        ),
        { noNullPrototype: true },
      ),
  };
  const fitting = schema.enum ? fc.constantFrom(...schema.enum) : byType[schema.type]?.();
  return fitting ? fc.oneof({ arbitrary: fitting, weight: 5 }, anything) : anything;
}

/** A good file with some of its bytes changed, dropped or added, or with its end cut off. */
export function damaged(original) {
  const place = fc.noBias(fc.nat(original.length));
  const edit = fc.tuple(place, fc.nat(4), fc.uint8Array({ maxLength: 4 }));
  return fc.oneof(
    place.map((length) => original.subarray(0, length)),
    {
      weight: 4,
      arbitrary: fc
        .array(edit, { minLength: 1, maxLength: 4 })
        .map((edits) =>
          edits.reduce(
            (bytes, [at, dropped, added]) =>
              Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]),
            original,
          ),
        ),
    },
  );
}

/** A good JSON document with one value, at any depth, replaced. */
export function withOneJunkValue(document) {
  const pathsIn = (value, path) => [
    path,
    ...Object.entries(value instanceof Object ? value : {}).flatMap(([key, part]) =>
      pathsIn(part, [...path, key]),
    ),
  ];
  const replace = (value, [key, ...rest], junk) =>
    key === undefined
      ? junk
      : Object.assign(structuredClone(value), { [key]: replace(value[key], rest, junk) });
  return fc
    .tuple(fc.noBias(fc.constantFrom(...pathsIn(document, []))), anything)
    .map(([path, junk]) => replace(document, path, junk));
}

import { Readable } from 'node:stream';
import type { Context } from '#api/platform/context.ts';
import type { Person, PersonalData } from '#api/platform/personal-data/hooks.ts';
import { readHolding } from '#api/platform/personal-data/queries.ts';
import { type ZipEntry, zipOf } from '#api/platform/storage/zip.ts';

/** `{ holding: [row, …], … }`, indented, and written as it is read. */
async function* jsonOf(
  { db }: Context,
  { holdings }: PersonalData,
  person: Person,
): AsyncGenerator<string> {
  let beforeList = '{';
  for (const [name, holding] of Object.entries(holdings)) {
    yield `${beforeList}\n  "${name}": [`;
    beforeList = ',';
    let beforeRow = '';
    for await (const row of readHolding(db, holding, person)) {
      yield beforeRow + `\n${JSON.stringify(row, null, 2)}`.replaceAll('\n', '\n    ');
      beforeRow = ',';
    }
    yield beforeRow ? '\n  ]' : ']';
  }
  yield '\n}\n';
}

export async function archiveOf(
  ctx: Context,
  hooks: readonly PersonalData[],
  person: Person,
): Promise<Readable> {
  const entries: ZipEntry[] = hooks
    .filter(({ holdings }) => Object.keys(holdings).length > 0)
    .map((each) => ({
      path: `${each.name}.json`,
      open: async () => Readable.from(jsonOf(ctx, each, person), { objectMode: false }),
    }));
  const files = await Promise.all(hooks.map(async (each) => each.entries?.(ctx, person) ?? []));
  return zipOf([...entries, ...files.flat()], new Date(ctx.clock.now()));
}

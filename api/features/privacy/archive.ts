import { type PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Context } from '#api/platform/context.ts';
import type { DownloadEntry, Person, PersonalData } from '#api/platform/personal-data/hooks.ts';
import { readHolding } from '#api/platform/personal-data/queries.ts';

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

function zipOf(entries: readonly DownloadEntry[], mtime: Date): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  let current: Readable | undefined;
  zip.on('error', fail);
  // A download that is given up must not leave a file open.
  output.on('close', () => current?.destroy());

  for (const { path, open, isCompressed } of entries) {
    zip.addReadStreamLazy(path, { mtime, compress: !isCompressed }, (provide) => {
      open().then((stream) => {
        current = stream.on('error', fail);
        return output.destroyed ? void stream.destroy() : provide(null, stream);
      }, fail);
    });
  }
  zip.end();
  return output;
}

export async function archiveOf(
  ctx: Context,
  hooks: readonly PersonalData[],
  person: Person,
): Promise<Readable> {
  const entries: DownloadEntry[] = hooks
    .filter(({ holdings }) => Object.keys(holdings).length > 0)
    .map((each) => ({
      path: `${each.name}.json`,
      open: async () => Readable.from(jsonOf(ctx, each, person), { objectMode: false }),
    }));
  const files = await Promise.all(hooks.map(async (each) => each.entries?.(ctx, person) ?? []));
  return zipOf([...entries, ...files.flat()], new Date(ctx.clock.now()));
}

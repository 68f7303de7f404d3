import { basename } from 'node:path';
import { sourcesUnder } from './files.ts';

const FRAGMENT = /graphql`\s*fragment (\w+) on (\w+)/g;

/** The first sentence of the comment above a module's export. */
function summaryOf(name: string, source: string): string {
  const above = new RegExp(
    String.raw`/\*\*((?:(?!\*/)[^])*)\*/\nexport (?:function|const) ${name}\b`,
  );
  const comment = above.exec(source)?.[1]?.replace(/\s*\n\s*\*? ?/g, ' ') ?? '';
  return comment.trim().split(/(?<=\.) /)[0] ?? '';
}

/** Every fragment of the client under the type that it is on, with the module that reads it. */
export function fragmentsPage(): string {
  const rows = new Map<string, string[]>();
  for (const [path, source] of sourcesUnder('web')) {
    const name = basename(path).replace(/\.tsx?$/, '');
    for (const [, fragment, type = ''] of source.matchAll(FRAGMENT)) {
      const row = `| \`${fragment}\` | [${name}](../${path}) | ${summaryOf(name, source)} |`;
      rows.set(type, [...(rows.get(type) ?? []), row]);
    }
  }
  const sections = [...rows.keys()]
    .toSorted()
    .flatMap((type) => [
      `\n## ${type}\n`,
      '| Fragment | Read by | What it shows |',
      '| --- | --- | --- |',
      ...(rows.get(type) ?? []),
    ]);
  return `# Fragments

To reuse a component, spread its fragment in your query and pass it the object, as
[Composing a screen](adding-a-screen.md) shows. \`npm run generate\` writes this page from the source.
${sections.join('\n')}
`;
}

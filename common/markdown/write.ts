import { fenceFor, withPlainStarts } from './escapes.ts';
import { charactersOf, type Tag, type TextElement, type TextNode } from './nodes.ts';
import { parseMarkdown } from './parse.ts';
import { type Run, runsOf, signatureOf, tidied } from './runs.ts';
import { writeLine } from './write-line.ts';

const INLINE = new Set<Tag>(['a', 'img', 'em', 'strong', 's', 'code', 'br']);
const isInline = (node: TextNode): boolean => typeof node === 'string' || INLINE.has(node.tag);
const isList = (node?: TextElement): boolean => node?.tag === 'ul' || node?.tag === 'ol';

/** The blocks among some nodes. The bare text of a tight list's item becomes a paragraph. */
export function blocksOf(nodes: readonly TextNode[]): TextElement[] {
  const blocks: TextElement[] = [];
  let bare: TextElement | undefined;
  for (const node of nodes) {
    if (typeof node !== 'string' && !isInline(node)) {
      blocks.push(node);
      bare = undefined;
    } else if (bare) bare.children.push(node);
    else blocks.push((bare = { tag: 'p', children: [node] }));
  }
  return blocks;
}

export const rowsOf = (table: TextElement): TextElement[][] =>
  blocksOf(table.children).flatMap((part) =>
    blocksOf(part.children).map((row) => blocksOf(row.children)),
  );

/** Written as a person would, if our parser reads that back as the same, and otherwise carefully. */
function lineOf(runs: Run[], frame: (line: string) => string = (line) => line): string {
  const marks = { strong: '**', em: '_', s: '~~' };
  for (const em of ['*', '_']) {
    const plain = withPlainStarts(writeLine(runs, { marks: { ...marks, em }, isCareful: false }));
    const [block, ...more] = blocksOf(parseMarkdown(frame(plain)));
    if (more.length === 0 && signatureOf(runsOf(block?.children ?? [])) === signatureOf(runs))
      return plain;
  }
  return writeLine(runs, { marks, isCareful: true });
}

const onOneLine = (nodes: readonly TextNode[]): Run[] =>
  tidied(
    runsOf(nodes).map((run) => (run.kind === 'br' ? { ...run, kind: 'text', text: ' ' } : run)),
  );

function headingOf({ tag, children }: TextElement): string {
  const runs = tidied(runsOf(children));
  const level = Number(tag[1]);
  // Only an underlined heading can have several lines. More dashes than one could begin a table.
  const isUnderlined = level <= 2 && runs.some(({ kind }) => kind === 'br');
  const frame = (line: string): string =>
    isUnderlined ? `${line}\n${level === 1 ? '=' : '-'}` : `${'#'.repeat(level)} ${line}`;
  return frame(lineOf(isUnderlined ? runs : onOneLine(children), frame));
}

const RULES = { left: ':--', center: ':-:', right: '--:' };

function tableOf(table: TextElement): string {
  const rows = rowsOf(table);
  const width = Math.max(...rows.map(({ length }) => length));
  const line = (cells: TextElement[], write: (cell?: TextElement) => string): string =>
    `| ${Array.from({ length: width }, (_, at) => write(cells[at])).join(' | ')} |`;
  const [head = '', ...body] = rows.map((cells) =>
    line(cells, (cell) => lineOf(onOneLine(cell?.children ?? [])).replaceAll('|', '\\|')),
  );
  return [
    head,
    line(rows[0] ?? [], (cell) => (cell?.align ? RULES[cell.align] : '---')),
    ...body,
  ].join('\n');
}

function codeOf({ children, language = '' }: TextElement): string {
  const code = charactersOf(children);
  const fence = fenceFor(code, language.includes('`') ? '~' : '`', 3);
  return `${fence}${language.startsWith('~') ? ' ' : ''}${language}\n${code}\n${fence}`;
}

function indented(text: string, first: string, rest: string): string {
  const lines = text.split('\n');
  return lines
    .map((line, at) => (line ? (at ? rest : first) + line : (at ? rest : first).trimEnd()))
    .join('\n');
}

const hasText = (block?: TextElement): boolean =>
  block?.tag === 'p' && tidied(runsOf(block.children)).length > 0;

/** Without empty lines, an item holds one paragraph, and a list that is able to interrupt it. */
function canBeTight({ children }: TextElement): boolean {
  const [first, second, ...more] = blocksOf(children);
  if (!children.every((node) => typeof node === 'string' || node.tag !== 'p')) return false;
  if (!second) return !first || first.tag === 'p';
  const opening = blocksOf(blocksOf(second.children)[0]?.children ?? [])[0];
  return (
    more.length === 0 &&
    first?.tag === 'p' &&
    isList(second) &&
    (second.start ?? 1) === 1 &&
    hasText(opening)
  );
}

function listOf(
  { tag, children, start = 1 }: TextElement,
  { isOther, opensItem }: { isOther: boolean; opensItem: boolean },
): string {
  const items = blocksOf(children);
  const gap = items.every(canBeTight) ? '\n' : '\n\n';
  // Three dashes that open lists within each other would be a line across the page.
  const bullet = isOther ? '*' : opensItem ? '+' : '-';
  return items
    .map((item, index) => {
      const mark =
        tag === 'ul'
          ? `${bullet} `
          : `${Math.min(start + index, 999_999_999)}${isOther ? ')' : '.'} `;
      return indented(writeBlocks(item.children, gap, true), mark, ' '.repeat(mark.length));
    })
    .join(gap);
}

function blockOf(block: TextElement): string {
  if (block.tag === 'p') return lineOf(tidied(runsOf(block.children)));
  if (block.tag === 'hr') return '___';
  if (block.tag === 'pre') return codeOf(block);
  if (block.tag === 'table') return tableOf(block);
  return block.tag === 'blockquote'
    ? indented(writeMarkdown(block.children), '> ', '> ')
    : headingOf(block);
}

function writeBlocks(nodes: readonly TextNode[], gap: string, isInItem: boolean): string {
  const blocks = blocksOf(nodes).filter((block) => block.tag !== 'p' || hasText(block));
  let isOther = false;
  return blocks
    .map((block, index) => {
      // Two lists in a row stay two only if their marks differ.
      isOther = blocks[index - 1]?.tag === block.tag && !isOther;
      return isList(block)
        ? listOf(block, { isOther, opensItem: isInItem && index === 0 })
        : blockOf(block);
    })
    .join(gap);
}

/** The Markdown that `parseMarkdown` reads as these nodes. */
export function writeMarkdown(nodes: readonly TextNode[]): string {
  return writeBlocks(nodes, '\n\n', false);
}

import { LIMITS } from './limits.ts';

/** What begins a quotation or an item of a list, with the spaces before it. */
const CONTAINER_MARK = /[ \t]*(>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/gy;
/** Such as `- - - -`, which is a line across the page however long it is. */
const RULE = /^ {0,3}(?:-[- \t]*|\*[* \t]*)$/;
/** Such as `|---|:-:|`, under a table's header. It may stand in a quotation. */
const TABLE_RULE = /^[ \t>|:-]+$/;

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** A mark lies inside the earlier marks that stand to its left. */
function depthOf(lines: string[]): number {
  const open: number[] = [];
  let deepest = 0;
  for (const line of lines.filter((each) => !RULE.test(each))) {
    for (const { 0: matched, 1: mark = '', index } of line.matchAll(CONTAINER_MARK)) {
      const column = index + matched.length - mark.length;
      while ((open.at(-1) ?? -1) >= column) open.pop();
      deepest = Math.max(deepest, open.push(column));
    }
  }
  return deepest;
}

/** Short rows are filled up to the header's width, so a small text can make a vast table. */
function tableCellsOf(lines: string[]): number {
  let [cells, columns] = [0, 0];
  for (const line of lines) {
    if (line.trim() === '') columns = 0;
    else if (TABLE_RULE.test(line)) columns = Math.max(columns, line.match(/-+/g)?.length ?? 0);
    cells += columns;
  }
  return cells;
}

/** The limit that a Markdown text passes, if any. It takes one pass, where parsing might not. */
export function passedMarkdownLimit(text: string): keyof typeof LIMITS.markdown | null {
  const lines = linesOf(text);
  if (depthOf(lines) > LIMITS.markdown.depth) return 'depth';
  return tableCellsOf(lines) > LIMITS.markdown.tableCells ? 'tableCells' : null;
}

import type { UiLanguage } from '#domain/platform/languages.ts';
import { inVisualOrder, type Run, runsOf } from './runs.ts';

export const [INK, MUTED] = ['#1b2559', '#555c75'];

export const longDays = (language: UiLanguage): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });

const LINE_HEIGHT = 1.17;
const ASCENT = 0.93;
const SMALLEST_SIZE = 4;

/** In points. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  size: number;
  colour: string;
  isStrong?: boolean;
  align?: 'center';
}

/** Its width is that at a size of one point. */
type Measured = Run & { width: number };

const widthOf = (runs: Measured[]): number => runs.reduce((sum, { width }) => sum + width, 0);

/** Breaks after a space. A longer stretch without one makes the type smaller. */
function linesOf(runs: Measured[], width: number): Measured[][] {
  const words: Measured[][] = [[]];
  for (const run of runs) {
    words.at(-1)?.push(run);
    if (run.text === ' ') words.push([]);
  }
  const lines: Measured[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && widthOf(line) + widthOf(word) <= width) line.push(...word);
    else lines.push([...word]);
  }
  return lines.map((line) => (line.at(-1)?.text === ' ' ? line.slice(0, -1) : line));
}

/**
 * Sets a text of any script, and shrinks it until it fits. PDFKit's own layout knows one font at a
 * time, and only left to right.
 */
export function write(pdf: PDFKit.PDFDocument, text: string, box: Box): void {
  const runs = runsOf(text.normalize().replace(/\s+/g, ' '), box.isStrong).map((run) => ({
    ...run,
    width: pdf.font(run.font).fontSize(1).widthOfString(run.text),
  }));
  const fits = (size: number): boolean => {
    const lines = linesOf(runs, box.width / size);
    return (
      lines.length * size * LINE_HEIGHT <= box.height &&
      lines.every((line) => widthOf(line) * size <= box.width)
    );
  };
  let { size } = box;
  while (!fits(size) && size > SMALLEST_SIZE) size -= 0.5;
  // Small as it then is, a name is never cut.
  size = Math.min(
    size,
    ...linesOf(runs, box.width / size).map((line) => box.width / widthOf(line)),
  );

  pdf.fillColor(box.colour).fontSize(size);
  for (const [index, line] of linesOf(runs, box.width / size).entries()) {
    const y = box.y + size * (ASCENT + index * LINE_HEIGHT);
    let x = box.x + (box.align ? (box.width - widthOf(line) * size) / 2 : 0);
    for (const run of inVisualOrder(line)) {
      pdf.font(run.font).text(run.text, x, y, { lineBreak: false, baseline: 'alphabetic' });
      x += run.width * size;
    }
  }
}

import bidiFactory from 'bidi-js';
import { fontFor, MAIN_FONT } from './fonts.ts';

const bidi = bidiFactory();
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A word, or one character of anything else. */
const TOKEN = /\p{L}[\p{L}\p{M}\u200c\u200d]*|./gsu;

/** Text that one font sets in one direction. The font shapes it, and turns it if its script asks. */
export interface Run {
  text: string;
  font: string;
  /** As the Unicode bidirectional algorithm has it: odd is from right to left. */
  level: number;
}

/** A word stays in one font where it can, because letters join only within a font. */
function inFonts(token: string, isStrong?: boolean): Omit<Run, 'level'>[] {
  const font = fontFor(token, isStrong);
  if (font) return [{ text: token, font }];
  return Array.from(graphemes.segment(token), ({ segment }) => ({
    text: segment,
    font: fontFor(segment, isStrong) ?? MAIN_FONT,
  }));
}

/** A text's runs in the order in which they are read. */
export function runsOf(text: string, isStrong?: boolean): Run[] {
  const { levels } = bidi.getEmbeddingLevels(text);
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    if (/^\p{Default_Ignorable_Code_Point}$/u.test(token)) return [];
    const level = levels[index] ?? 0;
    const shown = (level % 2 === 1 && bidi.getMirroredCharacter(token)) || token;
    return inFonts(shown, isStrong).map((run) => ({ ...run, level }));
  });
}

/** One line's runs from left to right: each stretch deeper than `level` is turned round in its place. */
export function inVisualOrder<Each extends Run>(runs: Each[], level = 0): Each[] {
  const start = runs.findIndex((run) => run.level > level);
  if (start === -1) return runs;
  const after = runs.findIndex((run, index) => index > start && run.level <= level);
  const end = after === -1 ? runs.length : after;
  return [
    ...runs.slice(0, start),
    ...inVisualOrder(runs.slice(start, end), level + 1).toReversed(),
    ...inVisualOrder(runs.slice(end), level),
  ];
}

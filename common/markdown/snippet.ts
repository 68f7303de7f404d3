import { fold, searchTermsOf } from '#domain/platform/words.ts';
import { markWords, type SnippetPart } from '#domain/search/marks.ts';
import { plainTextOf } from './plain-text.ts';

const SNIPPET_LENGTH = 200;
const SNIPPET_LEAD = 60;

/** Drops case and accents and keeps the length, so that positions hold in the original too. */
function foldInPlace(text: string): string {
  return text.replace(/[A-Z\u00c0-\u1fff]/g, (letter) => fold(letter).charAt(0) || letter);
}

/** The stretch of a text around the first word that a search finds in it, or else its start. */
export function snippetOf(markdown: string, search: string): SnippetPart[] {
  const [text, words] = [plainTextOf(markdown), searchTermsOf(search).flat().map(foldInPlace)];
  if (words.length === 0) return openingOf(text);
  const folded = foldInPlace(text);
  const found = words.map((word) => folded.indexOf(word)).filter((place) => place >= 0);
  const first = found.length > 0 ? Math.min(...found) : 0;
  const start = startBefore(text, first);
  const end = endFrom(text, start);

  const parts: SnippetPart[] = start > 0 ? [{ text: '…', isMatch: false }] : [];
  let [place, matchEnd] = [start, 0];
  // By code points, so that no emoji is cut in two.
  for (const character of text.slice(start, end)) {
    for (const word of words) {
      if (folded.startsWith(word, place)) matchEnd = Math.max(matchEnd, place + word.length);
    }
    append(parts, character, place < matchEnd);
    place += character.length;
  }
  if (place < text.length) append(parts, '…', false);
  return parts;
}

/** The same for a ranked search, which finds whole words by their stems. It takes plain text. */
export function snippetByStems(text: string, stems: readonly string[]): SnippetPart[] {
  const [opening, next] = markWords(text, stems);
  const start = startBefore(text, next?.isMatch ? (opening?.text.length ?? 0) : 0);
  const end = endFrom(text, start);
  const [lead, tail] = [start > 0 ? '…' : '', end < text.length ? '…' : ''];
  return markWords(lead + text.slice(start, end) + tail, stems);
}

function startBefore(text: string, match: number): number {
  return match > SNIPPET_LEAD ? wordStart(text, match - SNIPPET_LEAD, match) : 0;
}

function openingOf(text: string): SnippetPart[] {
  const end = endFrom(text, 0);
  return text
    ? [{ text: end < text.length ? `${text.slice(0, end)}…` : text, isMatch: false }]
    : [];
}

/** Between two words, unless the last is very long, and never inside an emoji. */
function endFrom(text: string, start: number): number {
  const latest = start + SNIPPET_LENGTH;
  if (latest >= text.length) return text.length;
  const space = text.lastIndexOf(' ', latest);
  if (space > latest - SNIPPET_LEAD) return space;
  return latest + Number((text.codePointAt(latest - 1) ?? 0) > 0xffff);
}

function wordStart(text: string, from: number, atLatest: number): number {
  const space = text.indexOf(' ', from);
  return space >= 0 && space < atLatest ? space + 1 : atLatest;
}

function append(parts: SnippetPart[], text: string, isMatch: boolean): void {
  const last = parts.at(-1);
  if (last?.isMatch === isMatch) last.text += text;
  else parts.push({ text, isMatch });
}

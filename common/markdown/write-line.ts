import { codeSpanOf, destinationOf, escaped, referenceTo } from './escapes.ts';
import { bareLinks } from './links.ts';
import { type Emphasis, EMPHASES, isBlank, type Run } from './runs.ts';

export interface Manner {
  /** Right in every case, and harder to read. */
  isCareful: boolean;
  marks: Record<Emphasis, string>;
}

/** A link is one piece, however its words look. */
interface Piece extends Run {
  inner?: Run[];
}

function piecesOf(runs: readonly Run[]): Piece[] {
  const pieces: Piece[] = [];
  for (const run of runs) {
    const last = pieces.at(-1);
    if (run.link === undefined) {
      // Emphasis can neither begin nor end at a space, so spaces stand by themselves.
      const parts = run.kind === 'text' ? run.text.split(/(\s+)/).filter(Boolean) : [run.text];
      for (const text of parts) pieces.push({ ...run, text });
    } else if (last?.inner && last.link === run.link) {
      last.inner.push(run);
      last.emphases = last.emphases.filter((each) => run.emphases.includes(each));
    } else pieces.push({ ...run, kind: 'code', inner: [run] });
  }
  return pieces;
}

/** Whether a text is an address that becomes this link by itself. */
export function isBareLink(text: string, address: string): boolean {
  const [match] = bareLinks.match(text) ?? [];
  return match?.raw === text && match.url === address;
}

function writeLink({ inner = [], link = '', emphases }: Piece, manner: Manner): string {
  const words = inner.map((run) => ({
    ...run,
    link: undefined,
    emphases: run.emphases.filter((each) => !emphases.includes(each)),
  }));
  const label = writeLine(words, manner);
  const text = words.map((run) => run.text).join('');
  const isBare = !manner.isCareful && label === escaped(text, false) && isBareLink(text, link);
  return isBare ? text : `[${label}](${destinationOf(link)})`;
}

type Token = { kind: 'text' | 'whole' | 'opening' | 'closing' | 'br'; text: string };

function tokenOf(piece: Piece, manner: Manner): Token {
  const { kind, text, source = '' } = piece;
  if (piece.inner) return { kind: 'whole', text: writeLink(piece, manner) };
  if (kind === 'code') return { kind: 'whole', text: codeSpanOf(text) };
  if (kind === 'img')
    return {
      kind: 'whole',
      text: `![${escaped(text, manner.isCareful)}](${destinationOf(source)})`,
    };
  return { kind, text };
}

function tokensOf(pieces: readonly Piece[], manner: Manner): Token[] {
  const [tokens, open]: [Token[], Emphasis[]] = [[], []];
  let blanks: Piece[] = [];
  const closeAllBut = (kept: readonly Emphasis[]): void => {
    const lasting = open.findIndex((each) => !kept.includes(each));
    for (const each of lasting < 0 ? [] : open.splice(lasting).toReversed())
      tokens.push({ kind: 'closing', text: manner.marks[each] });
    for (const blank of blanks) tokens.push(tokenOf(blank, manner));
    blanks = [];
  };
  for (const piece of pieces) {
    if (isBlank(piece)) {
      blanks.push(piece);
      continue;
    }
    closeAllBut(
      piece.emphases.filter((each) => blanks.every((blank) => blank.emphases.includes(each))),
    );
    for (const each of EMPHASES.filter(
      (one) => piece.emphases.includes(one) && !open.includes(one),
    )) {
      open.push(each);
      tokens.push({ kind: 'opening', text: manner.marks[each] });
    }
    tokens.push(tokenOf(piece, manner));
  }
  closeAllBut([]);
  return tokens;
}

/** A mark works beside punctuation whatever it encloses, and a character reference counts as that. */
function carefully(text: string, before?: Token, after?: Token): string {
  const characters = Array.from(text);
  return characters
    .map((character, index) => {
      const touchesMark =
        (index === 0 && before?.kind === 'closing') ||
        (index === characters.length - 1 && after?.kind === 'opening');
      return touchesMark && character !== ' ' ? referenceTo(character) : escaped(character, true);
    })
    .join('');
}

export function writeLine(runs: readonly Run[], manner: Manner): string {
  const tokens = tokensOf(piecesOf(runs), manner);
  return tokens
    .map(({ kind, text }, index) => {
      const [before, after] = [tokens[index - 1], tokens[index + 1]];
      // An empty line would end the paragraph.
      if (kind === 'br') return manner.isCareful || !before || before.kind === 'br' ? '\\\n' : '\n';
      if (kind !== 'text') return text;
      return manner.isCareful ? carefully(text, before, after) : escaped(text, false);
    })
    .join('');
}

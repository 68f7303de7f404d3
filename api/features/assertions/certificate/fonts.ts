import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';

const { resolve } = createRequire(import.meta.url);

// oxfmt-ignore
const SCRIPTS = [
  'bengali', 'devanagari', 'ethiopic', 'gujarati', 'gurmukhi', 'kannada', 'khmer', 'malayalam',
  'myanmar', 'sinhala', 'tamil', 'telugu', 'thaana', 'thai',
];

/** In the order in which they are tried. The fonts built into PDF have not even ș, ț or ı. */
function fontFiles(weight: 'Regular' | 'Bold'): string[] {
  const isBold = weight === 'Bold';
  const noto = (script: string): string =>
    resolve(
      `@fontsource/noto-sans-${script}/files/noto-sans-${script}-${script}-${isBold ? 700 : 400}-normal.woff`,
    );
  // These packages export only a list of their files, from a folder beside them.
  const eastAsian = (language: string, family: string): string =>
    join(resolve(`@embedpdf/fonts-${language}`), `../../fonts/${family}-${weight}.otf`);
  return [
    resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${isBold ? '-Bold' : ''}.ttf`),
    ...['arabic', ...SCRIPTS].map(noto),
    eastAsian('sc', 'NotoSansHans'),
    eastAsian('kr', 'NotoSansKR'),
  ];
}

const FILES = { regular: fontFiles('Regular'), strong: fontFiles('Bold') };
const opened = new Map<string, Font>();

function covers(file: string, text: string): boolean {
  const font = opened.get(file) ?? (create(readFileSync(file)) as Font);
  opened.set(file, font);
  return Array.from(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).every((character) =>
    font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}

/** The file of the first font that has all of a text's characters. */
export function fontFor(text: string, isStrong = false): string | undefined {
  return FILES[isStrong ? 'strong' : 'regular'].find((file) => covers(file, text));
}

export const [MAIN_FONT = ''] = FILES.regular;

import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { translator } from '#api/platform/i18n.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { printedCode, verificationPath } from '#domain/transcripts/code.ts';
import type { DaySpan, Transcript } from '#domain/transcripts/contract.ts';
import { drawFunding, type PrintedBrand } from '../assertions/certificate/brand.ts';
import { MAIN_FONT } from '../assertions/certificate/fonts.ts';
import { drawQrCode } from '../assertions/certificate/qr-code.ts';
import { type Box, INK, longDays, MUTED, write } from '../assertions/certificate/text.ts';

/** In points, on an A4 page of 595 by 842. */
const COLUMN = { x: 56, width: 483 };
const CELL_WIDTH = 161;

interface TranscriptParts {
  code: string;
  brand: PrintedBrand;
  publicUrl: string;
  language: UiLanguage;
}

type Place = Pick<Box, 'y' | 'height' | 'size'> & Partial<Box>;

const inFigures = (date: string): string => date.split('-').toReversed().join('/');

/** Without spaces, so that no span is broken across lines. */
const listed = (spans: DaySpan[]): string =>
  spans.map(({ from, to }) => [...new Set([from, to])].map(inFigures).join('–')).join(', ');

export function drawTranscript(
  transcript: Transcript,
  { code, brand, publicUrl, language }: TranscriptParts,
): Promise<Buffer> {
  const [t, days] = [translator('transcript', language), longDays(language)];
  const { studentName, activityTitle, mark, scale, credits, availableCredits } = transcript;
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    font: MAIN_FONT,
    lang: language,
    info: { Title: `${t('title')}: ${studentName}`, Author: brand.name },
  });
  const text = (words: string, place: Place): void =>
    write(pdf, words, { ...COLUMN, colour: place.isStrong ? INK : MUTED, ...place });
  const fact = (label: string, value: string | null | undefined, place: Place): void => {
    if (!value) return;
    text(label, { ...place, height: 13, size: 9, colour: MUTED });
    text(value, { isStrong: true, ...place, y: place.y + 15 });
  };
  const cell = (index: number): { x: number; width: number } => ({
    x: COLUMN.x + index * CELL_WIDTH,
    width: CELL_WIDTH - 14,
  });

  if (brand.logo) pdf.image(brand.logo, 419, 48, { fit: [120, 52], align: 'right' });
  const heading = { width: 350, isStrong: true };
  text(brand.name, { ...heading, y: 50, height: 18, size: 13, colour: brand.colour });
  text(t('title'), { ...heading, y: 70, height: 34, size: 26 });
  pdf.rect(COLUMN.x, 116, COLUMN.width, 2).fill(brand.colour);

  const [wide, small] = [
    { width: 2 * CELL_WIDTH - 14, height: 28, size: 11 },
    { ...cell(2), height: 28, size: 11 },
  ];
  fact(t('student'), studentName, { y: 138, height: 28, size: 20 });
  fact(t('home'), transcript.homeName, { ...wide, y: 188 });
  fact(t('studentNumber'), transcript.studentNumber, { ...small, y: 188 });
  fact(t('activity'), activityTitle, { y: 244, height: 36, size: 15 });
  fact(t('host'), transcript.hostName, { ...wide, y: 298 });
  fact(t('level'), transcript.eqfLevel?.toString(), { ...small, y: 298 });

  pdf.roundedRect(COLUMN.x - 12, 350, COLUMN.width + 24, 76, 8).fill('#f1f3f9');
  const figure = { y: 362, height: 24, size: 17 };
  const number = (value: number): string => value.toLocaleString(language);
  fact(t('result'), t(transcript.isPassed ? 'passed' : 'failed'), { ...cell(0), ...figure });
  fact(t('mark'), mark, { ...cell(1), ...figure });
  if (mark && scale) text(t('scale', { scale }), { ...cell(1), y: 401, height: 22, size: 9 });
  if (availableCredits > 0) {
    fact(t('credits'), number(credits), { ...cell(2), ...figure });
    const of = t('outOf', { most: number(availableCredits) });
    text(of, { ...cell(2), y: 401, height: 13, size: 9 });
  }

  const schedules = (['onSite', 'online'] as const).filter((each) => transcript[each].length > 0);
  const width = COLUMN.width / Math.max(1, schedules.length);
  for (const [index, kind] of schedules.entries()) {
    const place = { x: COLUMN.x + index * width, width: width - 14, y: 448, height: 150, size: 10 };
    fact(t(kind), listed(transcript[kind]), { ...place, isStrong: false, colour: INK });
  }

  const [pageUrl, beside] = [publicUrl + verificationPath(code), { x: 176, width: 363 }];
  pdf.rect(COLUMN.x, 626, COLUMN.width, 0.5).fill(MUTED);
  drawQrCode(pdf, pageUrl, COLUMN.x, 642, 100);
  const issuedOn = days.format(new Date(transcript.issuedOn));
  fact(t('code', { issuedOn }), printedCode(code), { ...beside, y: 642, height: 20, size: 15 });
  text(t('check'), { ...beside, y: 690, height: 34, size: 9 });
  text(`${publicUrl}/transcript`, { ...beside, y: 728, height: 13, size: 9, colour: brand.colour });
  pdf.link(beside.x, 728, beside.width, 12, pageUrl);
  drawFunding(pdf, brand, { ...COLUMN, y: 764, height: 48 });
  pdf.end();
  return buffer(pdf);
}

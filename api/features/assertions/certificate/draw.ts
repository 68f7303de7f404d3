import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { translator } from '#api/platform/i18n.ts';
import type { Assertion } from '#domain/assertions/contract.ts';
import { lastValidDay } from '#domain/assertions/validity.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { SDG_LEVELS, sdgColours, sdgNumber } from '#domain/sdgs/vocabulary.ts';
import { CREDENTIAL_ENTRY } from '../credentials/pdf.ts';
import { drawFunding, type PrintedBrand } from './brand.ts';
import { MAIN_FONT } from './fonts.ts';
import { drawQrCode } from './qr-code.ts';
import { type Box, INK, longDays, MUTED, write as writeInBox } from './text.ts';

/** In points, on a landscape A4 page of 842 by 595. */
const COLUMN = { x: 270, width: 520 };

interface CertificateParts {
  /** The signed credential as JSON, which lets the file be verified. */
  credential: string;
  image: Buffer;
  brand: PrintedBrand;
  pageUrl: string;
  language: UiLanguage;
}

function write(
  pdf: PDFKit.PDFDocument,
  text: string,
  box: Pick<Box, 'y' | 'height' | 'size'> & Partial<Box>,
): void {
  writeInBox(pdf, text, { ...COLUMN, colour: box.isStrong ? INK : MUTED, ...box });
}

function drawGrades(pdf: PDFKit.PDFDocument, { grades }: Assertion, y: number): void {
  for (const [index, { sdg, grade }] of grades.entries()) {
    const [x, width] = [COLUMN.x + index * 31, 27];
    const { background, text } = sdgColours(sdg);
    pdf.roundedRect(x, y, width, width, 4).fill(background);
    write(pdf, String(sdgNumber(sdg)), {
      x,
      width,
      y: y + 6,
      height: 18,
      size: 12,
      isStrong: true,
      colour: text,
      align: 'center',
    });
    write(pdf, `${grade}/${SDG_LEVELS.length}`, {
      x,
      width,
      y: y + 32,
      height: 14,
      size: 9,
      align: 'center',
    });
  }
}

export function drawCertificate(
  assertion: Assertion,
  { credential, image, brand, pageUrl, language }: CertificateParts,
): Promise<Buffer> {
  const t = translator('certificate', language);
  const days = longDays(language);
  const { name, recipientName, issuerName, awardingBody, validUntil } = assertion;
  const pdf = new PDFDocument({
    size: 'A4',
    layout: 'landscape',
    margin: 0,
    font: MAIN_FONT,
    lang: language,
    info: { Title: `${name}: ${recipientName}`, Author: issuerName },
  });
  Object.assign(pdf.info, { [CREDENTIAL_ENTRY]: Buffer.from(credential).toString('base64') });

  pdf.roundedRect(22, 22, 798, 551, 10).lineWidth(2).stroke(brand.colour);
  pdf.image(image, 56, 64, { fit: [176, 176], align: 'center' });
  if (brand.logo)
    pdf.image(brand.logo, 56, 300, { fit: [176, 64], align: 'center', valign: 'center' });
  drawQrCode(pdf, pageUrl, 84, 420, 120);
  write(pdf, `${t('title')} · ${issuerName}`, {
    y: 62,
    height: 26,
    size: 16,
    isStrong: true,
    colour: brand.colour,
  });
  write(pdf, t('awardedTo'), { y: 116, height: 18, size: 12 });
  write(pdf, recipientName, { y: 136, height: 46, size: 32, isStrong: true });
  write(pdf, t('hasEarned'), { y: 190, height: 18, size: 12 });
  write(pdf, name, { y: 210, height: 56, size: 22, isStrong: true });
  write(pdf, `${t('awardingBody')} ${awardingBody} (${assertion.country})`, {
    y: 272,
    height: 32,
    size: 12,
  });

  const facts = [
    [t('issuedOn'), days.format(new Date(assertion.issuedOn))],
    [t('validUntil'), validUntil && days.format(lastValidDay(validUntil))],
    [t('credits'), assertion.ectsCredits?.toLocaleString(language)],
    [t('level'), assertion.eqfLevel?.toString()],
  ].filter((fact): fact is [string, string] => Boolean(fact[1]));
  for (const [index, [label, value]] of facts.entries()) {
    const cell = { x: COLUMN.x + index * 134, width: 126 };
    write(pdf, label, { ...cell, y: 322, height: 14, size: 9 });
    write(pdf, value, { ...cell, y: 337, height: 16, size: 11, isStrong: true });
  }

  const { activityStartDate: from, activityEndDate: to } = assertion;
  if (from && to) {
    const dates = days.formatRange(new Date(from), new Date(to));
    write(pdf, t('period', { dates }), { y: 360, height: 14, size: 9 });
  }

  write(pdf, t('goals'), { y: 386, height: 14, size: 9 });
  drawGrades(pdf, assertion, 404);
  write(pdf, t('check'), { y: 472, height: 14, size: 9 });
  write(pdf, pageUrl, { y: 487, height: 24, size: 9, colour: brand.colour });
  pdf.link(COLUMN.x, 487, COLUMN.width, 12, pageUrl);
  drawFunding(pdf, brand, { ...COLUMN, y: 518, height: 42 });
  pdf.end();
  return buffer(pdf);
}

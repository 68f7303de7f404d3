import { MUTED, write } from './text.ts';

/** The alliance's look, for a printed page in one language. */
export interface PrintedBrand {
  name: string;
  colour: string;
  logo: Buffer | null;
  funderEmblem: Buffer | null;
  fundingStatement: string;
}

const EMBLEM_WIDTH = 130;
const GAP = 12;

export function drawFunding(
  pdf: PDFKit.PDFDocument,
  { funderEmblem, fundingStatement }: PrintedBrand,
  { x, y, width, height }: { x: number; y: number; width: number; height: number },
): void {
  if (funderEmblem) pdf.image(funderEmblem, x, y, { fit: [EMBLEM_WIDTH, height] });
  const indent = funderEmblem ? EMBLEM_WIDTH + GAP : 0;
  const beside = { x: x + indent, y, width: width - indent, height };
  if (fundingStatement) write(pdf, fundingStatement, { ...beside, size: 8, colour: MUTED });
}

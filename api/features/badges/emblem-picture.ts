import { sharp } from '#api/platform/workers/sharp.ts';
import { type Markup, markup } from '#common/markup.ts';
import { type Sdg, sdgColours } from '#domain/sdgs/vocabulary.ts';

const RING_RADIUS = 168;
const RING_LENGTH = 2 * Math.PI * RING_RADIUS;
const GAP = 12;

function ringSegment(sdg: Sdg, index: number, { length: count }: readonly Sdg[]): Markup {
  const share = RING_LENGTH / count;
  return markup`<circle r="${RING_RADIUS}" fill="none" stroke="${sdgColours(sdg).background}" stroke-width="44"
    stroke-dasharray="${count === 1 ? share : share - GAP} ${RING_LENGTH}" transform="rotate(${(360 * index) / count - 88})"/>`;
}

/** A seal with a ring in the colours of the goals. It has no text, so it needs no font. */
export function drawEmblem(goals: readonly Sdg[]): Promise<Buffer> {
  const petals = [0, 15, 30, 45, 60, 75].map(
    (angle) =>
      markup`<rect x="-186" y="-186" width="372" height="372" rx="34" fill="#1b2559" transform="rotate(${angle})"/>`,
  );
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-256 -256 512 512">
    ${petals}<circle r="204" fill="#fff"/>${goals.map(ringSegment)}<circle r="132" fill="#1b2559"/>
    <path fill="#fff" d="M0-62 96-18 0 26-96-18Z"/>
    <path fill="#fff" d="M-56 14 0 40 56 14V46C36 74-36 74-56 46Z"/>
    <path stroke="#fcc30b" stroke-width="9" stroke-linecap="round" d="M84-14V40"/></svg>`;
  return sharp(Buffer.from(svg.source)).png({ palette: true, effort: 1 }).toBuffer();
}

import { type Sdg, sdgColours } from '../sdgs/vocabulary.ts';

/** The dark ground of the hero and of generated art, in both colour schemes. */
export const NIGHT = '#141b45';

/** An article has no goals of its own to take colours from. */
export const ARTICLE_GOALS: readonly Sdg[] = [
  'PartnershipsForTheGoals',
  'AffordableAndCleanEnergy',
];

const SHAPES = [
  'M0 0H1A1 1 0 0 1 0 1Z',
  'M.5 0A.5.5 0 1 1 .5 1A.5.5 0 1 1 .5 0',
  'M0 1A1 1 0 0 1 1 0A1 1 0 0 1 0 1',
  'M0 0H1L0 1Z',
  'M0 1V.5A.5.5 0 0 1 1 .5V1Z',
  'M1 0V1H0A1 1 0 0 1 1 0',
];
const OPACITIES = [1, 0.85, 0.3, 0.55];

/** The attributes of an SVG path that fills one unit square. */
interface Tile {
  d: string;
  fill: string;
  opacity: number;
  transform: string;
}

const pick = <Item>(items: Item[], number: number): Item =>
  items[Math.floor(number) % items.length] as Item;

/** Two rows of tiles in the colours of an item's goals. Its id's random digits decide the pattern. */
export function coverArt(
  id: string,
  sdgs: readonly Sdg[],
  columns: number,
): { ground: string; tiles: Tile[] } {
  const [ground = NIGHT, ...accents] = sdgs.map((sdg) => sdgColours(sdg).background);
  const colours = ['#fff', NIGHT, ...accents, ...accents];
  const digits = Number.parseInt(id.slice(-8), 16) || 1;
  const tiles = Array.from({ length: columns * 2 }, (_, cell) => {
    const seed = (digits * (cell + 3) ** 3) % 9973;
    return {
      d: pick(SHAPES, seed),
      fill: pick(colours, seed / 7),
      opacity: pick(OPACITIES, seed / 3),
      transform: `translate(${cell % columns} ${Math.floor(cell / columns)}) rotate(${(seed % 4) * 90} .5 .5)`,
    };
  });
  return { ground, tiles };
}

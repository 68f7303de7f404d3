import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { type Sdg, sdgColours } from '#domain/sdgs/vocabulary.ts';
import { NIGHT } from './theme.ts';

const SHAPES = [
  'M0 0H1A1 1 0 0 1 0 1Z',
  'M.5 0A.5.5 0 1 1 .5 1A.5.5 0 1 1 .5 0',
  'M0 1A1 1 0 0 1 1 0A1 1 0 0 1 0 1',
  'M0 0H1L0 1Z',
  'M0 1V.5A.5.5 0 0 1 1 .5V1Z',
  'M1 0V1H0A1 1 0 0 1 1 0',
];

interface CoverProps {
  /** The item's id, whose random digits decide the pattern. */
  id: string;
  sdgs: readonly Sdg[];
  imageUrl?: string;
  /** Tiles across. There are always two rows. */
  columns?: number;
}

function Tile({
  seed,
  colours,
  x,
  y,
}: {
  seed: number;
  colours: string[];
  x: number;
  y: number;
}): ReactNode {
  return (
    <path
      d={SHAPES[seed % SHAPES.length]}
      fill={colours[Math.floor(seed / 7) % colours.length]}
      opacity={[1, 0.85, 0.3, 0.55][Math.floor(seed / 3) % 4]}
      transform={`translate(${x} ${y}) rotate(${(seed % 4) * 90} .5 .5)`}
    />
  );
}

/** An item's picture, or else a pattern of its own in the colours of its goals. */
export function Cover({ id, sdgs, imageUrl, columns = 5 }: CoverProps): ReactNode {
  const frame = {
    display: 'block',
    width: '100%',
    aspectRatio: `${columns} / 2`,
    minHeight: 104,
    objectFit: 'cover',
  };
  if (imageUrl) return <Box component="img" src={imageUrl} alt="" loading="lazy" sx={frame} />;

  const [ground = NIGHT, ...accents] = sdgs.map((sdg) => sdgColours(sdg).background);
  const colours = ['#fff', NIGHT, ...accents, ...accents];
  const digits = Number.parseInt(id.slice(-8), 16) || 1;
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox={`0 0 ${columns} 2`}
      preserveAspectRatio="xMinYMid slice"
      sx={frame}
      style={{ background: ground }}
    >
      {Array.from({ length: columns * 2 }, (_, cell) => (
        <Tile
          key={cell}
          seed={(digits * (cell + 3) ** 3) % 9973}
          colours={colours}
          x={cell % columns}
          y={Math.floor(cell / columns)}
        />
      ))}
    </Box>
  );
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import { coverArt } from '#domain/sharing/cover-art.ts';

interface CoverProps {
  /** The item's id, whose random digits decide the pattern. */
  id: string;
  sdgs: readonly Sdg[];
  imageUrl?: string;
  /** Tiles across. There are always two rows. */
  columns?: number;
  /** For the picture that opens a page, which must not wait to be scrolled to. */
  isLeading?: boolean;
}

/** Many covers stand side by side, where the full colours of a link preview would shout. */
const QUIETNESS = 0.3;

/** An item's picture, or else a pattern of its own in the colour of its first goal. */
export function Cover({ id, sdgs, imageUrl, columns = 5, isLeading }: CoverProps): ReactNode {
  const frame = {
    display: 'block',
    width: '100%',
    aspectRatio: `${columns} / 2`,
    minHeight: 104,
    objectFit: 'cover',
  };
  if (imageUrl)
    return (
      <Box
        component="img"
        src={imageUrl}
        alt=""
        loading={isLeading ? 'eager' : 'lazy'}
        sx={frame}
      />
    );

  const { ground, tiles } = coverArt(id, sdgs, columns);
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox={`0 0 ${columns} 2`}
      preserveAspectRatio="xMinYMid slice"
      sx={frame}
      style={{
        background: `color-mix(in srgb, ${ground} 16%, var(--mui-palette-background-paper))`,
      }}
    >
      {tiles.map((tile) => (
        <path key={tile.transform} {...tile} fill={ground} opacity={tile.opacity * QUIETNESS} />
      ))}
    </Box>
  );
}

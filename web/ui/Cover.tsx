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

/** An item's picture, or else a pattern of its own in the colours of its goals. */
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
      style={{ background: ground }}
    >
      {tiles.map((tile) => (
        <path key={tile.transform} {...tile} />
      ))}
    </Box>
  );
}

import type { ReactNode } from 'react';

interface BadgeImageProps {
  url: string;
  size: number;
  /** For the picture that opens a page, which must not wait to be scrolled to. */
  isLeading?: boolean;
}

/** Decorative: the badge's name always stands beside it. */
export function BadgeImage({ url, size, isLeading }: BadgeImageProps): ReactNode {
  return (
    <img
      src={url}
      alt=""
      width={size}
      height={size}
      loading={isLeading ? 'eager' : 'lazy'}
      // The glow outlines a dark rim in the dark scheme.
      style={{ flex: 'none', objectFit: 'contain', filter: 'drop-shadow(0 0 1px #fffa)' }}
    />
  );
}

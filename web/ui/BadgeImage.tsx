import type { ReactNode } from 'react';

/** Decorative: the badge's name always stands beside it. */
export function BadgeImage({ url, size }: { url: string; size: number }): ReactNode {
  return (
    <img
      src={url}
      alt=""
      width={size}
      height={size}
      loading="lazy"
      style={{ flex: 'none', objectFit: 'contain' }}
    />
  );
}

import { Link } from '@mui/material';
import { createElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { idInAddress, isSafeAddress } from '#common/markdown/addresses.ts';
import { charactersOf, type TextElement, type TextNode } from '#common/markdown/nodes.ts';
import { ERASED_ADDRESS } from '#domain/users/vocabulary.ts';

export type Pictures = readonly { readonly fileId: string; readonly url: string }[];

/** A private picture has the address that came with its text. Any other is public. */
export function pictureAddress(fileId: string, images: Pictures): string {
  return images.find((picture) => picture.fileId === fileId)?.url ?? `/files/${fileId}`;
}

function TextLink({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  if (href === ERASED_ADDRESS) return <b>@{t('erasedUser')}</b>;
  const userId = idInAddress(href, 'User');
  if (userId) {
    return (
      <Link href={`/profile/${userId}`} sx={{ fontWeight: 600 }}>
        {children}
      </Link>
    );
  }
  return isSafeAddress(href) ? (
    <Link component="a" href={href} rel="nofollow ugc noreferrer">
      {children}
    </Link>
  ) : (
    children
  );
}

function Element({ element, images }: { element: TextElement; images: Pictures }): ReactNode {
  const { tag, children, address = '', start, align } = element;
  if (tag === 'br' || tag === 'hr') return createElement(tag);
  if (tag === 'img') {
    const [fileId, alt] = [idInAddress(address, 'File'), charactersOf(children)];
    // Loading a remote image would tell its host who is reading.
    if (!fileId) return <TextLink href={address}>{alt || address}</TextLink>;
    return <img src={pictureAddress(fileId, images)} alt={alt} loading="lazy" />;
  }

  const inside = <TextNodes nodes={children} images={images} />;
  if (tag === 'a') return <TextLink href={address}>{inside}</TextLink>;
  // The page and its sections own the first two levels.
  if (tag === 'h1' || tag === 'h2') return <h3>{inside}</h3>;
  // A wide table scrolls, which the keyboard must be able to do too.
  return createElement(
    tag,
    { start, style: align && { textAlign: align }, tabIndex: tag === 'table' ? 0 : undefined },
    inside,
  );
}

/** A parsed text as React elements. No HTML is ever parsed. */
export function TextNodes({
  nodes,
  images = [],
}: {
  nodes: readonly TextNode[];
  images?: Pictures;
}): ReactNode {
  return nodes.map((node, index) =>
    typeof node === 'string' ? node : <Element key={index} element={node} images={images} />,
  );
}

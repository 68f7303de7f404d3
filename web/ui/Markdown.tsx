import { Box, Link } from '@mui/material';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { kindOfId } from '#domain/platform/ids.ts';
import { ERASED_ADDRESS } from '#domain/users/vocabulary.ts';
import { markdownElements } from './markdown-elements.tsx';

export type Pictures = readonly { readonly fileId: string; readonly url: string }[];

const KnownPictures = createContext<Pictures>([]);

/** The id in one of our own addresses, `file:<id>` or `user:<id>`. */
function idIn(address: string | undefined, kind: 'File' | 'User'): string | undefined {
  const prefix = `${kind.toLowerCase()}:`;
  const id = address?.startsWith(prefix) ? address.slice(prefix.length) : '';
  return kindOfId(id) === kind ? id : undefined;
}

const SAFE_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'irc:', 'ircs:', 'xmpp:']);

/** Judged by the browser's own parser, which is the one that would follow it. */
function isSafe(address: string): boolean {
  // Any web address will do to resolve a relative one against.
  const base = 'https://campus.invalid';
  return (
    address !== '' &&
    URL.canParse(address, base) &&
    SAFE_SCHEMES.has(new URL(address, base).protocol)
  );
}

function TextLink({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  if (href === ERASED_ADDRESS) return <b>@{t('erasedUser')}</b>;
  const userId = idIn(href, 'User');
  if (userId) {
    return (
      <Link href={`/profile/${userId}`} sx={{ fontWeight: 600 }}>
        {children}
      </Link>
    );
  }
  return isSafe(href) ? (
    <Link component="a" href={href} rel="nofollow ugc noreferrer">
      {children}
    </Link>
  ) : (
    children
  );
}

function Picture({ src, alt = '' }: { src?: string; alt?: string }): ReactNode {
  const known = use(KnownPictures);
  const fileId = idIn(src, 'File');
  // Loading a remote image would tell its host who is reading.
  if (!fileId) return <TextLink href={src}>{alt || src}</TextLink>;
  const url = known.find((picture) => picture.fileId === fileId)?.url ?? `/files/${fileId}`;
  return <img src={url} alt={alt} loading="lazy" />;
}

const STYLE = {
  typography: 'body1',
  '& > :first-of-type:is(p, h3, ul, ol, blockquote):not(* + *)': { mt: 0 },
  '& > :last-child': { mb: 0 },
  '& h3': { typography: 'h3', fontSize: '1rem', mt: 3, mb: 1 },
  '& ul, & ol': { pl: 3 },
  '& li + li': { mt: 0.5 },
  '& pre': { overflowX: 'auto' },
  '& img': { maxWidth: '100%', borderRadius: 1 },
  '& blockquote': { mx: 0, pl: 2, borderLeft: 3, borderColor: 'divider' },
};

/** A user's Markdown. Raw HTML in it is shown as text. Private pictures need their `images`. */
export function Markdown({
  children,
  images = [],
}: {
  children: string;
  images?: Pictures;
}): ReactNode {
  const elements = useMemo(
    () => markdownElements(children, { Link: TextLink, Picture }),
    [children],
  );
  return (
    <Box sx={STYLE}>
      <KnownPictures value={images}>{elements}</KnownPictures>
    </Box>
  );
}

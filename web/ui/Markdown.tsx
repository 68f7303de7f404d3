import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';

function OutsideLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  // The renderer empties an address whose scheme is not safe.
  return href ? (
    <Link component="a" href={href} rel="nofollow ugc noreferrer">
      {children}
    </Link>
  ) : (
    children
  );
}

const COMPONENTS: Components = {
  a: OutsideLink,
  // Loading a remote image would tell its host who is reading.
  img: ({ src, alt }) => <OutsideLink href={src}>{alt || src}</OutsideLink>,
  // The page and its sections own the first two levels.
  h1: 'h3',
  h2: 'h3',
};

const STYLE = {
  typography: 'body1',
  '& > :first-of-type:is(p, ul, ol):not(* + *)': { mt: 0 },
  '& > :last-child': { mb: 0 },
  '& h3': { typography: 'h3', fontSize: '1rem', mt: 3, mb: 1 },
  '& ul, & ol': { pl: 3 },
  '& pre': { overflowX: 'auto' },
  '& blockquote': { mx: 0, pl: 2, borderLeft: 3, borderColor: 'divider' },
};

/** A user's Markdown. Raw HTML in it is shown as text. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <Box sx={STYLE}>
      <ReactMarkdown components={COMPONENTS}>{children}</ReactMarkdown>
    </Box>
  );
}

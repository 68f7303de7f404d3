import { Box } from '@mui/material';
import { type ReactNode, useMemo } from 'react';
import { parseMarkdown } from '#common/markdown/parse.ts';
import { type Pictures, TextNodes } from './TextNodes.tsx';

export const TEXT_STYLE = {
  typography: 'body1',
  '& > :first-of-type:is(p, h3, ul, ol, blockquote):not(* + *)': { mt: 0 },
  '& > :last-child': { mb: 0 },
  '& h3': { typography: 'h3', fontSize: '1rem', mt: 3, mb: 1 },
  '& ul, & ol': { pl: 3 },
  '& li + li': { mt: 0.5 },
  '& pre': { overflowX: 'auto' },
  '& table': { display: 'block', overflowX: 'auto', borderCollapse: 'collapse', my: 2 },
  '& th, & td': { px: 1.5, py: 0.75, border: 1, borderColor: 'divider', overflowWrap: 'normal' },
  '& th': { textAlign: 'left' },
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
  const nodes = useMemo(() => parseMarkdown(children), [children]);
  return (
    <Box sx={TEXT_STYLE}>
      <TextNodes nodes={nodes} images={images} />
    </Box>
  );
}

import { TEXT_STYLE } from '../Markdown.tsx';

/** Readers' own styles, and what editing adds to them. */
export const EDITOR_STYLE = {
  ...TEXT_STYLE,
  p: 1.75,
  maxHeight: '60dvh',
  overflowY: 'auto',
  outline: 'none',
  '& a, & u, & [data-mention]': { color: 'primary.main' },
  '& [data-mention]': { fontWeight: 600 },
  '& :is(li, th, td) > p:first-of-type': { my: 0 },
  '& th, & td': { ...TEXT_STYLE['& th, & td'], minWidth: 72 },
  // Whichever row comes first is the heading that readers get.
  '& th': { textAlign: 'left', fontWeight: 400 },
  '& tr:first-of-type > *': { fontWeight: 700 },
  '& .selectedCell': { bgcolor: 'action.selected' },
  '& .ProseMirror-selectednode': { outline: '2px solid var(--mui-palette-primary-main)' },
  '& .ProseMirror-gapcursor::after': { borderColor: 'text.primary' },
};

export const frameStyle = (hasError: boolean): object => ({
  border: 1,
  borderRadius: 1,
  borderColor: hasError ? 'error.main' : 'text.disabled',
  bgcolor: 'background.paper',
  '&:focus-within': {
    outline: 2,
    outlineOffset: -1,
    outlineColor: `var(--mui-palette-${hasError ? 'error' : 'primary'}-main)`,
  },
});

const DENSE = {
  '& th, & td': { px: 1.25, py: 0.75, borderColor: 'divider' },
  '& thead th': { color: 'text.secondary', fontWeight: 650, maxWidth: 220, overflowWrap: 'normal' },
  '& tbody th': { minWidth: 170, fontWeight: 650 },
  '& tbody td': { overflowWrap: 'normal' },
  '& tbody tr:last-of-type > *': { borderBottom: 0 },
  '& .MuiButton-root': { minWidth: 0, px: 1, py: 0.25, fontSize: 13, whiteSpace: 'nowrap' },
};

/** Each row becomes a card of labelled values. Of the header, only the sorting stays. */
const CARDS = {
  '&, & thead, & tbody': { display: 'block' },
  '& tr': { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '8px 16px', p: 2 },
  '& tbody tr': { borderTop: 1, borderColor: 'divider' },
  '& th, & td': { display: 'block', p: 0, border: 0 },
  '& thead tr': { py: 1.5 },
  '& thead th:not([data-sorts]), & td:empty': { display: 'none' },
  '& tbody th': { flex: '1 1 calc(100% - 48px)', fontSize: 16 },
  '& tbody td': { overflowWrap: 'anywhere' },
  '& td[data-label]::before': {
    content: 'attr(data-label)',
    display: 'block',
    color: 'text.secondary',
    fontSize: 12,
    mb: 0.5,
  },
  '& tbody td:last-of-type': { flexBasis: '100%' },
  '& .MuiButton-root': { px: 1.25, py: 0.75 },
};

export const TABLE_STYLE = { ...DENSE, '@media (width < 900px)': CARDS };

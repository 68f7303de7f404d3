import CloseIcon from '@mui/icons-material/Close';
import DownIcon from '@mui/icons-material/KeyboardArrowDown';
import UpIcon from '@mui/icons-material/KeyboardArrowUp';
import { Drawer, IconButton, Link, Stack, Typography } from '@mui/material';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts } from '../Facts.tsx';
import { RowTitle } from '../lists/row-title.ts';
import { Actions } from '../Page.tsx';
import type { RowParts } from './column.ts';

const STEPS: Record<string, -1 | 1 | undefined> = { ArrowUp: -1, k: -1, ArrowDown: 1, j: 1 };

interface SidePanelProps<Row> extends RowParts<Row> {
  row: Row;
  /** From 1, in the whole list. */
  position: number;
  totalCount: number;
  onStep: (step: -1 | 1) => void;
  onClose: () => void;
}

/** One row in full. The arrow keys, or J and K, move through the list and across its pages. */
export function SidePanel<Row extends { id: string }>({
  row,
  name,
  columns,
  actions,
  panelActions,
  details,
  position,
  totalCount,
  onStep,
  onClose,
}: SidePanelProps<Row>): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const step = (by: -1 | 1): void => {
    if (position + by >= 1 && position + by <= totalCount) onStep(by);
  };

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const [by, target] = [STEPS[event.key], event.target as HTMLElement];
    // A field, and a dialog or menu that was opened from here, have their own use for keys.
    if (
      !by ||
      !event.currentTarget.contains(target) ||
      target.closest('input, textarea, [role=combobox]')
    )
      return;
    event.preventDefault();
    step(by);
  }

  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      onKeyDown={onKeyDown}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-labelledby': titleId,
          sx: { width: 'min(440px, 100%)', p: 2.5, gap: 2.5 },
        },
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        {/* Never disabled, which would take the focus away from the keys. */}
        <IconButton
          aria-label={t('table.previous')}
          aria-disabled={position === 1}
          onClick={() => step(-1)}
        >
          <UpIcon color={position === 1 ? 'disabled' : 'inherit'} />
        </IconButton>
        <IconButton
          aria-label={t('table.next')}
          aria-disabled={position === totalCount}
          onClick={() => step(1)}
        >
          <DownIcon color={position === totalCount ? 'disabled' : 'inherit'} />
        </IconButton>
        <Typography variant="body2" color="textSecondary" sx={{ ml: 1, mr: 'auto' }}>
          {t('table.position', { position, total: totalCount })}
        </Typography>
        <IconButton aria-label={t('close')} onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </Stack>
      <Typography id={titleId} variant="h2" aria-live="polite">
        {name.href ? (
          <Link href={name.href(row)} color="inherit">
            {name.of(row)}
          </Link>
        ) : (
          name.of(row)
        )}
      </Typography>
      <Facts
        facts={columns
          .filter(({ isRowOnly }) => !isRowOnly)
          .map(({ label, cell }) => [label, cell(row)])}
      />
      <RowTitle key={row.id} value={name.of(row)}>
        <Actions>
          {actions?.(row)}
          {panelActions?.(row)}
        </Actions>
        {details?.(row)}
      </RowTitle>
    </Drawer>
  );
}

import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { onDemand } from './onDemand.tsx';

const ConfirmDialog = onDemand(async () => ({
  default: (await import('./ConfirmDialog.tsx')).ConfirmDialog,
}));

interface ConfirmButtonProps extends Pick<ButtonProps, 'color' | 'variant' | 'loading' | 'size'> {
  label: string;
  /** What will happen, said before it does. */
  warning: string;
  onConfirm: () => void;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmButton({
  label,
  warning,
  onConfirm,
  ...look
}: ConfirmButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const confirm = (): void => {
    setIsOpen(false);
    onConfirm();
  };
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={isOpen}
        label={label}
        warning={warning}
        color={look.color}
        onClose={() => setIsOpen(false)}
        onConfirm={confirm}
      />
    </>
  );
}

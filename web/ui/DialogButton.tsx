import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';

interface DialogButtonProps extends Pick<ButtonProps, 'color' | 'variant' | 'size' | 'startIcon'> {
  label: string;
  /** Rendered only while it is open, so it may be lazy, and starts afresh each time. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, children, ...look }: DialogButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && <Suspense>{children(() => setIsOpen(false))}</Suspense>}
    </>
  );
}

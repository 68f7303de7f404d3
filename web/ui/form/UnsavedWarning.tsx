import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useBeforeUnload, useBlocker } from 'react-router';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { LeaveDialog } from './LeaveDialog.tsx';
import { useIsInCharge } from './useIsInCharge.ts';

interface UnsavedWarningProps {
  form: CommandForm;
  /** Given for a form in a dialog, or on one page of a table. */
  onClose?: () => void;
}

function Blocker({ form, onClose }: UnsavedWarningProps): ReactNode {
  // A page's form outlasts a change of tab or filter. A dialog may belong to one.
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      from.pathname !== to.pathname || (onClose !== undefined && from.search !== to.search),
  );
  if (blocker.state !== 'blocked') return null;
  const leave = (): void => {
    form.forget();
    blocker.proceed();
    onClose?.();
  };
  return <LeaveDialog onLeave={leave} onStay={() => blocker.reset()} />;
}

/** Asks before a link, Back or closing the tab throws a form's changes away. */
export function UnsavedWarning({ form, onClose }: UnsavedWarningProps): ReactNode {
  const { isDirty, isSubmitting } = useFormState();
  useBeforeUnload((event) => {
    if (isDirty) event.preventDefault();
  });
  // What a page keeps as it is typed will be there again on the way back.
  const couldBeLost = isDirty && (onClose !== undefined || !form.isKeptAlways);
  // A successful save leaves the page while it is still submitting.
  const isInCharge = useIsInCharge(couldBeLost && !isSubmitting);
  return isInCharge && <Blocker form={form} onClose={onClose} />;
}

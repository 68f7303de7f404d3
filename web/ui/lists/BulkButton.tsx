import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, use } from 'react';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import type { Versioned } from '#domain/platform/fields.ts';
import { type CommandOptions, useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '../ConfirmButton.tsx';
import { DialogButton } from '../DialogButton.tsx';
import { ReasonDialog } from '../form/ReasonDialog.tsx';
import { type RowResult, Selection } from './selection.tsx';

interface BulkCommand {
  variables: { input: { items: Versioned[] } };
  response: Record<string, { userErrors: object[]; outcome?: { rows: RowResult[] } | null }>;
}

interface BulkButtonProps extends Pick<ButtonProps, 'color' | 'variant'> {
  label: string;
  /** Selects `outcome { rows { itemId error { code params } } }` and `userErrors`. */
  mutation: GraphQLTaggedNode;
  /** What the rows share, beside `items`. */
  input?: object;
  /** Asks first, with these words. */
  warning?: string;
  /** Asks for a `reason`, checked by the command's schema. */
  reason?: { schema: z.ZodType; isOptional?: boolean };
}

/** Sends a bulk command for the rows that are selected in the surrounding `BulkList`. */
export function BulkButton({
  label,
  mutation,
  input,
  warning,
  reason,
  ...look
}: BulkButtonProps): ReactNode {
  const selection = use(Selection);
  const selected = selection?.selected ?? [];
  const fixed = {
    ...input,
    items: selected.map(({ id, version }) => ({ id, expectedVersion: version })),
  };
  const onDone: CommandOptions<BulkCommand>['onDone'] = ({ outcome }) =>
    selection?.report(outcome?.rows ?? [], selected);
  const [run, isRunning] = useCommand<BulkCommand>(mutation, { onDone });

  if (reason) {
    return (
      <DialogButton {...look} size="small" label={label}>
        {(close) => (
          <ReasonDialog<BulkCommand>
            {...reason}
            title={label}
            mutation={mutation}
            fixed={fixed}
            onDone={onDone}
            onClose={close}
          />
        )}
      </DialogButton>
    );
  }
  return warning ? (
    <ConfirmButton
      {...look}
      size="small"
      label={label}
      warning={warning}
      loading={isRunning}
      onConfirm={() => run(fixed)}
    />
  ) : (
    <Button {...look} size="small" loading={isRunning} onClick={() => run(fixed)}>
      {label}
    </Button>
  );
}

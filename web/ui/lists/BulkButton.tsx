import { Button, type ButtonProps } from '@mui/material';
import { type ReactNode, use } from 'react';
import { useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { z } from 'zod';
import type { Problem } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { commitCommand } from '#web/platform/commands/command.ts';
import { type CommandOptions, useCommand } from '#web/platform/commands/useCommand.ts';
import { problemOf } from '#web/platform/request-error.ts';
import { ConfirmButton } from '../ConfirmButton.tsx';
import { DialogButton } from '../DialogButton.tsx';
import { ReasonDialog } from '../form/ReasonDialog.tsx';
import { type RowResult, type SelectableItem, Selection } from './selection.tsx';

interface BulkCommand {
  variables: { input: { items: Versioned[] } };
  response: Record<string, { userErrors: Problem[]; outcome?: { rows: RowResult[] } | null }>;
}

interface BulkButtonProps extends Pick<ButtonProps, 'color' | 'variant'> {
  label: string;
  /** Selects `outcome { rows { itemId error { code params } } }` and `command_errors`. */
  mutation: GraphQLTaggedNode;
  /** What the rows share, beside `items`. */
  input?: object;
  /** Asks first, with these words. */
  warning?: string;
  /** Asks for a `reason`, checked by the command's schema. */
  reason?: { schema: z.ZodType; isOptional?: boolean };
}

const versionsOf = (items: readonly SelectableItem[]): Versioned[] =>
  items.map(({ id, version }) => ({ id, expectedVersion: version }));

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
  const environment = useRelayEnvironment();
  // The first batch goes through the button or its dialog, which checks what the rows share.
  const fixed = { ...input, items: versionsOf(selected.slice(0, LIMITS.batchSize)) };

  async function send(shared: object, batch: readonly SelectableItem[]): Promise<RowResult[]> {
    const variables = { input: { ...shared, items: versionsOf(batch) } };
    const { outcome, userErrors } = await commitCommand<BulkCommand>(environment, {
      mutation,
      variables,
    }).catch((error: unknown) => ({ outcome: null, userErrors: [problemOf(error)] }));
    return outcome?.rows ?? batch.map(({ id }) => ({ itemId: id, error: userErrors[0] }));
  }
  const onDone: CommandOptions<BulkCommand>['onDone'] = ({ outcome }, sent) =>
    void selection?.finish(selected, outcome?.rows ?? [], (batch) => send(sent, batch));
  const [run, isRunning] = useCommand<BulkCommand>(mutation, { onDone });

  if (reason) {
    return (
      <DialogButton {...look} size="small" label={label}>
        {(close) => (
          <ReasonDialog<BulkCommand>
            {...reason}
            warning={warning}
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

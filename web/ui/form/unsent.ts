import { useEffect, useState } from 'react';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Command } from '#web/platform/commands/command.ts';
import {
  type CommandForm,
  type CommandFormOptions,
  useCommandForm,
} from '#web/platform/commands/useCommandForm.ts';
import { claimsOf, storedTokens } from '#web/platform/session/tokens.ts';
import { sessionStore } from '#web/platform/storage.ts';
import type { Pictures } from '../TextNodes.tsx';

// What has not been sent is kept for this tab and this sign-in, so the next person at the computer finds none of it.
const keyOf = (name: string): string =>
  `unsent:${claimsOf(storedTokens()?.token ?? '').sid}:${name}`;

function unsent<Value extends object>(name: string): Partial<Value> {
  return JSON.parse(sessionStore.getItem(keyOf(name)) ?? '{}') as Partial<Value>;
}

function keep(name: string, values: object): void {
  try {
    sessionStore.setItem(keyOf(name), JSON.stringify(values));
  } catch {
    // A full storage must not stop the typing.
  }
}

/** A command's form whose values survive a reload until they have been sent. */
export function useUnsentForm<Of extends Command>(
  name: string,
  options: CommandFormOptions<Of>,
): CommandForm {
  const [kept] = useState(() => unsent(name));
  const form = useCommandForm<Of>({
    ...options,
    values: { ...options.values, ...kept },
    onDone(payload, input) {
      sessionStore.removeItem(keyOf(name));
      options.onDone?.(payload, input);
    },
  });
  const { watch } = form.fields;
  useEffect(
    () => watch((values, change) => change.name && keep(name, values)).unsubscribe,
    [name, watch],
  );
  return form;
}

/** The private pictures uploaded lately, whose addresses no saved item gives yet. */
export function keptUploads(): Pictures {
  return unsent<{ images: Pictures }>('uploads').images ?? [];
}

export function keepUpload({ fileId, url }: Pictures[number]): void {
  keep('uploads', { images: [{ fileId, url }, ...keptUploads()].slice(0, LIMITS.imagesInText) });
}

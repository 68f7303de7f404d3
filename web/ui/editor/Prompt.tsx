import { Button, Stack } from '@mui/material';
import { type FocusEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextBox } from '../TextBox.tsx';

interface PromptProps {
  label: string;
  initial: string;
  /** What is wrong with a value, if anything. */
  check?: (value: string) => string | undefined;
  /** Applies a value, and leaves the focus where it is. */
  onApply: (value: string) => void;
  onClose: (returnsFocus: boolean) => void;
}

/** Asks for one value inside the editor. Its keys reach neither the form nor a dialog around it. */
export function Prompt({ label, initial, check, onApply, onClose }: PromptProps): ReactNode {
  const { t } = useTranslation();
  const [value, setValue] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);

  // Closing takes the focus away too, which must not apply the value again.
  const isSettled = useRef(false);
  const isMouseDown = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['mousedown', 'mouseup'])
      window.addEventListener(type, () => (isMouseDown.current = type === 'mousedown'), options);
    return () => listening.abort();
  }, []);

  function apply(): boolean {
    if (isSettled.current) return true;
    const found = check?.(value.trim());
    setProblem(found);
    if (found) return false;
    isSettled.current = true;
    onApply(value.trim());
    return true;
  }

  function finish(): void {
    if (apply()) onClose(true);
  }

  function cancel(): void {
    isSettled.current = true;
    onClose(true);
  }

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    // The box stays the active element while its user fetches an address from another window.
    const isInside = [relatedTarget, document.activeElement].some((each) =>
      currentTarget.contains(each),
    );
    if (isInside || isSettled.current || value === initial || !apply()) return;
    // Closing moves what is below, so a button that is being pressed would miss its click.
    if (isMouseDown.current)
      window.addEventListener('mouseup', () => onClose(false), { once: true });
    else onClose(false);
  }

  return (
    <Stack onBlur={leave} direction="row" spacing={1} sx={{ p: 1.5, pb: 0, alignItems: 'start' }}>
      <TextBox
        size="small"
        label={label}
        inputRef={box}
        value={value}
        error={!!problem}
        helperText={problem}
        onChange={({ target }) => setValue(target.value)}
        onKeyDown={(event) => {
          const act = { Enter: finish, Escape: cancel }[event.key];
          if (!act) return;
          event.preventDefault();
          event.stopPropagation();
          act();
        }}
      />
      <Button onClick={finish} sx={{ flex: 'none' }}>
        {t('editor.apply')}
      </Button>
    </Stack>
  );
}

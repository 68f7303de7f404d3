import { Button, Stack } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextBox } from '../TextBox.tsx';

interface PromptProps {
  label: string;
  initial: string;
  /** What is wrong with a value, if anything. */
  check?: (value: string) => string | undefined;
  onDone: (value: string) => void;
  onCancel: () => void;
}

/** Asks for one value inside the editor. Its keys reach neither the form nor a dialog around it. */
export function Prompt({ label, initial, check, onDone, onCancel }: PromptProps): ReactNode {
  const { t } = useTranslation();
  const [value, setValue] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);

  function finish(): void {
    const found = check?.(value.trim());
    if (found) setProblem(found);
    else onDone(value.trim());
  }

  return (
    <Stack direction="row" spacing={1} sx={{ p: 1.5, pb: 0, alignItems: 'start' }}>
      <TextBox
        size="small"
        label={label}
        inputRef={box}
        value={value}
        error={!!problem}
        helperText={problem}
        onChange={({ target }) => setValue(target.value)}
        onKeyDown={(event) => {
          const act = { Enter: finish, Escape: onCancel }[event.key];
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

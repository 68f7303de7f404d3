import { ListItemButton, ListItemText, Paper } from '@mui/material';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { detailsOf } from '../pickers/details.ts';
import { nameOf, type Pickable, type PickerSource } from '../pickers/source.ts';
import { usePickerOptions } from '../pickers/usePickerOptions.ts';

const MENTION_BEING_TYPED = /(?:^|[\s(])@(\p{L}[\p{L}\p{M}'’-]*(?: [\p{L}\p{M}'’-]+)?)$/u;
const LONGEST_MENTION = 60;

/** True when it has taken the key. */
export type KeyHandler = (key: string) => boolean;

interface MentionsProps {
  ref: Ref<KeyHandler>;
  id: string;
  source: PickerSource;
  beforeCaret: string;
  /** Gives the id of the option that the arrow keys are on. */
  onActive: (optionId?: string) => void;
  onPick: (mention: { address: string; text: string }, replacing: number) => void;
}

/** The people whose name is being typed after an `@`. The text keeps the focus throughout. */
export function Mentions({
  ref,
  id,
  source,
  beforeCaret,
  onActive,
  onPick,
}: MentionsProps): ReactNode {
  const { t } = useTranslation();
  const typed = MENTION_BEING_TYPED.exec(beforeCaret.slice(-LONGEST_MENTION))?.[1] ?? '';
  const { options } = usePickerOptions(source, typed, typed !== '');
  const [choice, setChoice] = useState({ typed, index: 0, isDismissed: false });
  if (choice.typed !== typed) setChoice({ typed, index: 0, isDismissed: false });
  const people = (typed && !choice.isDismissed && options) || [];
  const active = people[choice.index];
  const pick = (person: Pickable): void =>
    onPick({ address: `user:${person.id}`, text: `@${nameOf(person)}` }, typed.length + 1);

  const activeId = active && `${id}-${active.id}`;
  useEffect(() => {
    onActive(activeId);
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, onActive]);
  useImperativeHandle(ref, () => (key) => {
    if (!active) return false;
    const step = { ArrowDown: 1, ArrowUp: people.length - 1 }[key];
    if (step !== undefined) setChoice({ ...choice, index: (choice.index + step) % people.length });
    else if (key === 'Enter' || key === 'Tab') pick(active);
    else if (key === 'Escape') setChoice({ ...choice, isDismissed: true });
    else return false;
    return true;
  });

  if (people.length === 0) return null;
  return (
    <Paper
      id={id}
      role="listbox"
      aria-label={t('editor.mentions')}
      variant="outlined"
      onMouseDown={(event) => event.preventDefault()}
      sx={{ py: 0.5 }}
    >
      {people.map((person) => (
        <ListItemButton
          key={person.id}
          id={`${id}-${person.id}`}
          role="option"
          dense
          tabIndex={-1}
          selected={person === active}
          aria-selected={person === active}
          onClick={() => pick(person)}
        >
          <ListItemText primary={nameOf(person)} secondary={detailsOf(person, people)} />
        </ListItemButton>
      ))}
    </Paper>
  );
}

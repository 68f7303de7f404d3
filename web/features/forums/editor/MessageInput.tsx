import { Chip } from '@mui/material';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { mentionOf } from '#domain/forums/text.ts';
import { fullName } from '#domain/users/names.ts';
import { insert } from '#web/ui/form/markdown-edits.ts';
import { MarkdownInput, type SuggestionsProps } from '#web/ui/form/MarkdownInput.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { usePickerOptions } from '#web/ui/pickers/usePickerOptions.ts';
import type { Pictures } from '#web/ui/TextNodes.tsx';
import { WritingIn } from './community-context.ts';
import { mentionPicker } from './mentionPicker.ts';

const MENTION_BEING_TYPED = /(?:^|\s)@(\p{L}[\p{L}\p{M}'’-]+(?: [\p{L}\p{M}'’-]+)?)$/u;
const LONGEST_MENTION = 60;

function Mentions({ beforeCaret, onEdit }: SuggestionsProps): ReactNode {
  const typed = MENTION_BEING_TYPED.exec(beforeCaret.slice(-LONGEST_MENTION))?.[1] ?? '';
  const people = usePickerOptions(mentionPicker(use(WritingIn)), typed, typed !== '').options ?? [];
  if (people.length === 0) return null;
  return (
    <Actions>
      {people.map(({ id, name, surname, institution }) => (
        <Chip
          key={id}
          color="primary"
          variant="outlined"
          label={[`@${fullName({ name, surname })}`, institution?.name].filter(Boolean).join(' · ')}
          onClick={() =>
            onEdit(
              insert(`${mentionOf({ id, name: fullName({ name, surname }) })} `, typed.length + 1),
            )
          }
        />
      ))}
    </Actions>
  );
}

/** The text of a post or comment: its pictures are private, and `@` suggests people. */
export function MessageInput({
  images = [],
  ...props
}: {
  name: string;
  label: string;
  rows?: number;
  images?: Pictures;
}): ReactNode {
  const { t } = useTranslation('forums');
  return (
    <MarkdownInput
      {...props}
      required
      hint={t('editorHint')}
      privateImages={images}
      Suggestions={Mentions}
    />
  );
}

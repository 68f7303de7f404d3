import { Stack } from '@mui/material';
import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import type { Pictures } from '#web/ui/TextNodes.tsx';
import { type Attached, AttachmentsInput } from './AttachmentsInput.tsx';
import { WritingIn } from './community-context.ts';
import { mentionPicker } from './mentionPicker.ts';

interface MessageInputProps {
  name: string;
  label: string;
  rows?: number;
  /** What the message has already. */
  images?: Pictures;
  attachments?: readonly Attached[];
}

/** The text and files of a post or comment: its pictures are private, and `@` suggests people. */
export function MessageInput({
  images = [],
  attachments = [],
  ...props
}: MessageInputProps): ReactNode {
  const { t } = useTranslation('forums');
  return (
    <Stack spacing={0.5}>
      <MarkdownInput
        {...props}
        required
        hint={t('editorHint')}
        privateImages={images}
        mentions={mentionPicker(use(WritingIn))}
      />
      <AttachmentsInput current={attachments} />
    </Stack>
  );
}

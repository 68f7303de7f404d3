import { Button, Card, Chip, Link, Stack, Typography } from '@mui/material';
import { type ComponentProps, lazy, type ReactNode, use, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MessageCard_message$key } from '#web/__generated__/MessageCard_message.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { Person } from '../../users/Person.tsx';
import { useFullName } from '../../users/useFullName.ts';
import type { Written } from '../editor/EditDialog.tsx';
import { Quoting } from '../editor/quoting.ts';
import { Attachments } from '../files/Attachments.tsx';
import { LikeButton } from './LikeButton.tsx';
import { MessageActions } from './MessageActions.tsx';

const EditDialog = lazy(async () => ({
  default: (await import('../editor/EditDialog.tsx')).EditDialog,
}));

/* oxlint-disable relay/unused-fields -- the images go to the renderer as a whole. */
const fragment = graphql`
  fragment MessageCard_message on Message {
    id
    date
    editedAt
    isHidden
    isUnread
    viewerCanEdit
    images {
      fileId
      url
    }
    attachments {
      fileId
      name
      size
      url
    }
    author {
      ...Person_user
      ...useFullName_user
    }
    ...LikeButton_message
    ...MessageActions_message
  }
`;

interface MessageCardProps {
  message: MessageCard_message$key;
  written: Written;
  /** Its own address. */
  href: string;
  isLinked?: boolean;
  /** Where to go once it is deleted, if this page goes with it. */
  afterDeletion?: string;
  /** What follows its text, such as a poll. */
  children?: ReactNode;
  /** A mark beside its date, and a button beside the others. */
  mark?: ReactNode;
  action?: ReactNode;
  listedIn?: ComponentProps<typeof MessageActions>['listedIn'];
}

export function MessageCard({
  message,
  written,
  href,
  isLinked,
  afterDeletion,
  listedIn,
  children,
  mark,
  action,
}: MessageCardProps): ReactNode {
  const { t } = useTranslation('forums');
  const data = useFragment(fragment, message);
  const { id, author, images, attachments } = data;
  const [fullName, quote] = [useFullName(), use(Quoting)];
  const words = useRef<HTMLDivElement>(null);

  function quoteIt(): void {
    const selection = getSelection();
    const selected = words.current?.contains(selection?.anchorNode ?? null)
      ? String(selection).trim()
      : '';
    quote?.({ author: author ? fullName(author) : '', markdown: written.text, selected });
  }

  return (
    <Card
      component="article"
      sx={{
        p: { xs: 2, sm: 3 },
        pb: { xs: 1, sm: 1.5 },
        ...(isLinked && { borderColor: 'primary.main', borderWidth: 2 }),
      }}
    >
      <Stack spacing={2}>
        <Actions>
          {author && <Person user={author} />}
          <Link
            href={href}
            title={t('permalink')}
            variant="body2"
            color="textSecondary"
            underline="hover"
          >
            <time dateTime={data.date}>{formatMoment(data.date)}</time>
          </Link>
          {data.editedAt && (
            <Typography variant="body2" color="textSecondary" title={formatMoment(data.editedAt)}>
              {t('marks.edited')}
            </Typography>
          )}
          {data.isUnread && <Chip size="small" color="primary" label={t('marks.new')} />}
          {data.isHidden && <StatusChip label={t('marks.hidden')} tone="warning" />}
          {mark}
        </Actions>
        <div ref={words}>
          <Markdown images={images}>{written.text}</Markdown>
        </div>
        <Attachments files={attachments} />
        {children}
        <Actions>
          <LikeButton message={data} />
          {quote && (
            <Button size="small" color="inherit" onClick={quoteIt}>
              {t('quote')}
            </Button>
          )}
          {action}
          {data.viewerCanEdit && (
            <DialogButton size="small" color="inherit" label={t('edit')}>
              {(close) => (
                <EditDialog
                  id={id}
                  written={written}
                  images={images}
                  attachments={attachments}
                  onClose={close}
                />
              )}
            </DialogButton>
          )}
          <MessageActions message={data} afterDeletion={afterDeletion} listedIn={listedIn} />
        </Actions>
      </Stack>
    </Card>
  );
}

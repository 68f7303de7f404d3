import FileIcon from '@mui/icons-material/DescriptionOutlined';
import { Button, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { FileRow_file$key } from '#web/__generated__/FileRow_file.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useFullName } from '../../users/useFullName.ts';
import { formatSize } from './size.ts';

const fragment = graphql`
  fragment FileRow_file on ForumFile {
    id
    name
    size
    url
    viewerCanRemove
    message {
      id
      date
      author {
        ...useFullName_user
      }
      post {
        id
        title
      }
    }
  }
`;

const mutation = graphql`
  mutation FileRowRemoveMutation($input: ForumFileRemoveInput!) {
    forumFileRemove(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function FileRow({ file }: { file: FileRow_file$key }): ReactNode {
  const { t } = useTranslation('forums');
  const [fullName, language, zone] = [useFullName(), useLanguage(), useReaderZone()];
  const { id, name, size, url, viewerCanRemove, message } = useFragment(fragment, file);
  return (
    <Row
      title={name}
      picture={<FileIcon color="action" />}
      details={[
        formatSize(size, language),
        message?.author && fullName(message.author),
        message && formatDay(message.date, zone),
      ]}
      actions={
        <>
          <Button component="a" href={url} variant="outlined">
            {t('files.download')}
          </Button>
          {viewerCanRemove && (
            <DeleteButton mutation={mutation} id={id} warning={t('files.removeWarning')} />
          )}
        </>
      }
    >
      {message?.post && (
        <Link href={threadPath(message.post.id, message.id)} variant="body2">
          {message.post.title}
        </Link>
      )}
    </Row>
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { SearchHit_message$key } from '#web/__generated__/SearchHit_message.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useFullName } from '../users/useFullName.ts';
import { useSnippetText } from './useSnippetText.ts';

const fragment = graphql`
  fragment SearchHit_message on Message {
    id
    date
    snippet(search: $search) {
      text
      isMatch
    }
    post {
      id
      title
    }
    forum {
      name
    }
    author {
      ...useFullName_user
    }
  }
`;

export function SearchHit({ message }: { message: SearchHit_message$key }): ReactNode {
  const [fullName, snippetText] = [useFullName(), useSnippetText()];
  const zone = useReaderZone();
  const { id, date, snippet, post, forum, author } = useFragment(fragment, message);
  if (!post) return null;
  return (
    <Row
      title={post.title}
      href={threadPath(post.id, id)}
      details={[author && fullName(author), forum?.name, formatDay(date, zone)]}
    >
      <Typography>
        {snippet.map(({ text, isMatch }, index) =>
          isMatch ? <mark key={index}>{text}</mark> : snippetText(text),
        )}
      </Typography>
    </Row>
  );
}

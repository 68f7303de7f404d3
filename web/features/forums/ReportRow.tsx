import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { ReportRow_report$key } from '#web/__generated__/ReportRow_report.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { useFullName } from '../users/useFullName.ts';
import { Attachments } from './files/Attachments.tsx';
import { ReportActions } from './ReportActions.tsx';
import { useSnippetText } from './useSnippetText.ts';

/* oxlint-disable relay/unused-fields -- the images go to the renderer as a whole. */
const fragment = graphql`
  fragment ReportRow_report on Report {
    reason
    createdAt
    reportedTitle
    reportedText
    reportedImages {
      fileId
      url
    }
    reportedAttachments {
      fileId
      name
      size
      url
    }
    isEditedSince
    reporter {
      ...useFullName_user
    }
    author {
      ...useFullName_user
    }
    community {
      name
    }
    message {
      id
      snippet {
        text
      }
      post {
        id
        title
      }
    }
    ...ReportActions_report
  }
`;

export function ReportRow({ report }: { report: ReportRow_report$key }): ReactNode {
  const { t } = useTranslation('forums');
  const [fullName, snippetText] = [useFullName(), useSnippetText()];
  const data = useFragment(fragment, report);
  const { reason, reportedText, reporter, author, message } = data;
  const since = message ? data.isEditedSince && t('reports.edited') : t('reports.deleted');
  return (
    <Row
      title={data.reportedTitle ?? message?.post?.title ?? t('reports.untitled')}
      href={message?.post ? threadPath(message.post.id, message.id) : undefined}
      details={[data.community?.name, formatMoment(data.createdAt), since || null]}
      actions={<ReportActions report={data} />}
    >
      <Box component="blockquote" sx={{ m: 0, pl: 2, borderLeft: 3, borderColor: 'divider' }}>
        <b>{author && fullName(author)}</b>
        {reportedText ? (
          <Markdown images={data.reportedImages}>{reportedText}</Markdown>
        ) : (
          <Typography>{message?.snippet.map(({ text }) => snippetText(text)).join('')}</Typography>
        )}
        <Attachments files={data.reportedAttachments} />
      </Box>
      <Typography variant="body2">
        <PlainText>
          {t('reports.reportedBy', { name: reporter && fullName(reporter), reason })}
        </PlainText>
      </Typography>
    </Row>
  );
}

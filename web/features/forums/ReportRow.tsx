import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { ReportRow_report$key } from '#web/__generated__/ReportRow_report.graphql.ts';
import type { ReportRowMutation } from '#web/__generated__/ReportRowMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { useFullName } from '../users/useFullName.ts';
import { useSnippetText } from './useSnippetText.ts';

const fragment = graphql`
  fragment ReportRow_report on Report {
    id
    version
    reason
    createdAt
    viewerCanResolve
    reporter {
      ...useFullName_user
    }
    message {
      id
      snippet {
        text
      }
      author {
        ...useFullName_user
      }
      post {
        id
        title
      }
      community {
        name
      }
    }
  }
`;

const mutation = graphql`
  mutation ReportRowMutation($input: ReportResolveInput!) {
    reportResolve(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ReportRow({ report }: { report: ReportRow_report$key }): ReactNode {
  const { t } = useTranslation('forums');
  const [fullName, snippetText] = [useFullName(), useSnippetText()];
  const { id, version, reason, createdAt, viewerCanResolve, reporter, message } = useFragment(
    fragment,
    report,
  );
  const [resolve, isResolving] = useCommand<ReportRowMutation>(mutation, {
    success: t('reports.resolved'),
  });
  if (!message?.post) return null;

  const actions = [true, false].map((isUpheld) => (
    <Button
      key={String(isUpheld)}
      variant={isUpheld ? 'outlined' : 'text'}
      loading={isResolving}
      onClick={() => resolve({ id, expectedVersion: version, isUpheld })}
    >
      {t(isUpheld ? 'reports.uphold' : 'reports.dismiss')}
    </Button>
  ));
  return (
    <Row
      title={message.post.title}
      href={threadPath(message.post.id, message.id)}
      details={[message.community?.name, formatMoment(createdAt)]}
      actions={viewerCanResolve && actions}
    >
      <Box component="blockquote" sx={{ m: 0, pl: 2, borderLeft: 3, borderColor: 'divider' }}>
        <b>{message.author && fullName(message.author)}:</b>{' '}
        {message.snippet.map(({ text }) => snippetText(text)).join('')}
      </Box>
      <Typography variant="body2">
        <PlainText>
          {t('reports.reportedBy', { name: reporter && fullName(reporter), reason })}
        </PlainText>
      </Typography>
    </Row>
  );
}

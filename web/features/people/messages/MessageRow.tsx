import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { directMessageReportInput } from '#domain/people/messages.ts';
import type { MessageRow_message$key } from '#web/__generated__/MessageRow_message.graphql.ts';
import type { MessageRowReportMutation } from '#web/__generated__/MessageRowReportMutation.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ReasonDialog } from '#web/ui/form/ReasonDialog.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Person } from '../../users/Person.tsx';
import { useFullName } from '../../users/useFullName.ts';
import { BlockButton } from './BlockButton.tsx';
import { WriteDialog } from './WriteDialog.tsx';

const fragment = graphql`
  fragment MessageRow_message on DirectMessage {
    id
    subject
    text
    sentAt
    isSenderBlocked
    reportReason
    viewerCanReply
    viewerCanReport
    sender {
      id
      ...Person_user
      ...useFullName_user
    }
    recipient {
      ...Person_user
    }
  }
`;

const reportMutation = graphql`
  mutation MessageRowReportMutation($input: DirectMessageReportInput!) {
    directMessageReport(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** `actions` take the place of its recipient's. */
export function MessageRow({
  message,
  actions,
}: {
  message: MessageRow_message$key;
  actions?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('people');
  const fullName = useFullName();
  const { id, subject, sender, recipient, reportReason, ...data } = useFragment(fragment, message);
  const own = sender && data.viewerCanReply && (
    <>
      <DialogButton label={t('write.reply')} variant="outlined">
        {(close) => (
          <WriteDialog
            recipientId={sender.id}
            name={fullName(sender)}
            answered={{ id, subject }}
            onClose={close}
          />
        )}
      </DialogButton>
      <BlockButton userId={sender.id} isBlocked={data.isSenderBlocked} />
      {data.viewerCanReport && (
        <DialogButton label={t('report.label')}>
          {(close) => (
            <ReasonDialog<MessageRowReportMutation>
              title={t('report.label')}
              hint={t('report.hint')}
              mutation={reportMutation}
              schema={directMessageReportInput}
              fixed={{ id }}
              success={t('report.done')}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </>
  );
  return (
    <Row title={subject} details={[formatMoment(data.sentAt)]}>
      <Actions>
        {sender && <Person user={sender} />}
        {recipient && !data.viewerCanReply && (
          <>
            {t('to')} <Person user={recipient} />
          </>
        )}
      </Actions>
      <Typography>
        <PlainText>{data.text}</PlainText>
      </Typography>
      {reportReason && (
        <Alert severity="warning">
          <PlainText>{t('report.given', { reason: reportReason })}</PlainText>
        </Alert>
      )}
      <Actions>{actions ?? own}</Actions>
    </Row>
  );
}

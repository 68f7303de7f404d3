import { Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { commentCreateInput } from '#domain/forums/inputs.ts';
import type { ComposerMutation } from '#web/__generated__/ComposerMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { keptUploads } from '#web/ui/form/kept-uploads.ts';
import { Markdown } from '#web/ui/Markdown.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { MessageInput } from './MessageInput.tsx';
import { quotationOf } from './quotation.ts';
import type { Quoted } from './quoting.ts';

/* oxlint-disable relay/must-colocate-fragment-spreads -- the thread shows the comment that this adds. */
const mutation = graphql`
  mutation ComposerMutation($input: CommentCreateInput!, $connections: [ID!]!) {
    commentCreate(input: $input) {
      commentEdge @appendEdge(connections: $connections) {
        cursor
        node {
          id
          date
          isUnread
          ...CommentCard_comment
          post {
            commentCount
            viewerFollows
          }
        }
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const BLANK = { text: '', attachmentIds: [] };

/** The comment shows at once, and its text stays in the box until the server has it. */
export function Composer({
  postId,
  connectionId,
  author,
  quoted,
  onQuoted,
}: {
  /** It is added to what has been typed. */
  quoted?: Quoted;
  onQuoted: () => void;
  postId: string;
  connectionId: string;
  author: ReactNode;
}): ReactNode {
  const { t } = useTranslation('forums');
  const form = useCommandForm<ComposerMutation>({
    keptAs: `comment on ${postId}`,
    mutation,
    schema: commentCreateInput,
    values: BLANK,
    fixed: { postId },
    changesNothing: true,
    variables: { connections: [connectionId] },
    onDone: () => form.fields.reset(BLANK),
  });
  const quote = useEffectEvent((words: Quoted) => {
    const text = [form.fields.getValues('text') as string, quotationOf(words)]
      .filter(Boolean)
      .join('\n\n');
    form.fields.setValue('text', text, { shouldDirty: true });
    form.fields.setFocus('text');
    onQuoted();
  });
  useEffect(() => quoted && quote(quoted), [quoted]);
  const { isSubmitting } = useFormState({ control: form.fields.control });
  const sent = isSubmitting && (form.fields.getValues('text') as string);
  return (
    <>
      {sent && (
        <Card component="article" aria-busy sx={{ p: { xs: 2, sm: 3 } }}>
          <Stack spacing={2}>
            <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
              {author}
              <Typography variant="body2" color="textSecondary">
                {t('comment.sending')}
              </Typography>
            </Stack>
            <Markdown images={keptUploads()}>{sent}</Markdown>
          </Stack>
        </Card>
      )}
      <Panel>
        <Form form={form} actions={<SubmitButton>{t('comment.send')}</SubmitButton>}>
          <div inert={isSubmitting}>
            <MessageInput name="text" label={t('comment.label')} rows={3} />
          </div>
        </Form>
      </Panel>
    </>
  );
}

import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { feedbackInput } from '#domain/feedback/contract.ts';
import type { GiveFeedbackPageMutation } from '#web/__generated__/GiveFeedbackPageMutation.graphql.ts';
import type { GiveFeedbackPageQuery } from '#web/__generated__/GiveFeedbackPageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { RatingInput } from './RatingInput.tsx';

const query = graphql`
  query GiveFeedbackPageQuery($id: ID!) @preloadable @throwOnFieldError {
    activity(id: $id) {
      title
      viewerEnrollment {
        id
        viewerCanGiveFeedback
        viewerHasGivenFeedback
      }
    }
  }
`;

const mutation = graphql`
  mutation GiveFeedbackPageMutation($input: FeedbackGiveInput!) {
    feedbackGive(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function FeedbackForm({ enrollmentId }: { enrollmentId: string }): ReactNode {
  const { t } = useTranslation('feedback');
  const form = useCommandForm<GiveFeedbackPageMutation>({
    mutation,
    schema: feedbackInput,
    values: { rating: null, comment: '' },
    fixed: { enrollmentId },
  });
  return (
    <Form form={form} actions={<SubmitButton>{t('send')}</SubmitButton>}>
      <RatingInput name="rating" label={t('rating')} required />
      <TextInput name="comment" label={t('comment')} hint={t('commentHint')} rows={5} />
      <Typography variant="body2" color="textSecondary">
        {t('promise')}
      </Typography>
    </Form>
  );
}

export function GiveFeedbackPage({ queryRef }: ScreenProps<GiveFeedbackPageQuery>): ReactNode {
  const { t } = useTranslation(['feedback', 'common']);
  const { activity } = usePreloadedQuery<GiveFeedbackPageQuery>(query, queryRef);
  const enrollment = activity?.viewerEnrollment;
  if (!activity) return <NotFound />;
  const own = { label: t('common:pages.myActivities'), href: '/myActivities' };
  if (!enrollment?.viewerCanGiveFeedback) {
    const why = enrollment?.viewerHasGivenFeedback ? 'given' : 'closed';
    return (
      <Notice title={t(`${why}.title`)} text={t(`${why}.text`)}>
        <Button variant="contained" href={own.href}>
          {own.label}
        </Button>
      </Notice>
    );
  }
  return (
    <Page title={t('title')} intro={activity.title} parents={[own]} width="md">
      <Panel>
        <FeedbackForm key={enrollment.id} enrollmentId={enrollment.id} />
      </Panel>
    </Page>
  );
}

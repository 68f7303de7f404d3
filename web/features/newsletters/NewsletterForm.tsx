import { Button, Typography } from '@mui/material';
import { type ReactNode, Suspense, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { SITE_ROLES } from '#domain/access/roles.ts';
import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import type { NewsletterFormAudienceQuery } from '#web/__generated__/NewsletterFormAudienceQuery.graphql.ts';
import type { NewsletterFormMutation } from '#web/__generated__/NewsletterFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { Form } from '#web/ui/form/Form.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { NO_TEXT, TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { communityPicker } from '../communities/communityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';

const audienceQuery = graphql`
  query NewsletterFormAudienceQuery(
    $institutionIds: [ID!]
    $roles: [AudienceRole!]
    $communityIds: [ID!]
  ) {
    newsletterAudience(
      institutionIds: $institutionIds
      roles: $roles
      communityIds: $communityIds
    ) {
      count
    }
  }
`;

const mutation = graphql`
  mutation NewsletterFormMutation($input: NewsletterSendInput!) {
    newsletterSend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function AudienceCount(): ReactNode {
  const { t } = useTranslation('content');
  const [institutionIds, roles, communityIds] = useWatch({
    name: ['institutionIds', 'roles', 'communityIds'],
  });
  const { newsletterAudience } = useLazyLoadQuery<NewsletterFormAudienceQuery>(audienceQuery, {
    institutionIds,
    roles,
    communityIds,
  });
  return t('newsletter.audience', { total: newsletterAudience?.count });
}

export function NewsletterForm({ onSent }: { onSent: () => void }): ReactNode {
  const { t } = useTranslation(['content', 'vocabulary']);
  const sentForReal = useRef(false);
  const form = useCommandForm<NewsletterFormMutation>({
    mutation,
    schema: newsletterEndpoints.send.input,
    values: { subject: NO_TEXT, body: NO_TEXT, institutionIds: [], roles: [], communityIds: [] },
    success: t('newsletter.queued'),
    isRehearsal: ({ isTest }) => Boolean(isTest),
    onDone: () => sentForReal.current && onSent(),
  });
  const { isSubmitting } = form.fields.formState;
  function send(isTest: boolean): void {
    sentForReal.current = !isTest;
    form.submit(undefined, { isTest });
  }
  const actions = (
    <>
      <Button disabled={isSubmitting} onClick={() => send(true)}>
        {t('newsletter.test')}
      </Button>
      <ConfirmButton
        variant="contained"
        label={t('newsletter.send')}
        warning={t('newsletter.warning')}
        loading={isSubmitting}
        onConfirm={() => send(false)}
      />
    </>
  );
  return (
    <Panel>
      {/* Enter in a field must never start a send. */}
      <Form form={{ ...form, submit: (event) => event?.preventDefault() }} actions={actions}>
        <Columns>
          <TranslatedInput name="subject" label={t('contact.subject')} required />
        </Columns>
        <TranslatedInput name="body" label={t('text')} Input={MarkdownInput} rows={6} required />
        <Columns>
          <PickerInput
            name="institutionIds"
            label={t('newsletter.institutions')}
            source={institutionPicker}
          />
          <ChoiceInput
            name="roles"
            label={t('newsletter.roles')}
            options={SITE_ROLES.map((value) => ({
              value,
              label: t(`vocabulary:siteRole.${value}`),
            }))}
          />
          <PickerInput
            name="communityIds"
            label={t('newsletter.communities')}
            source={communityPicker()}
          />
        </Columns>
        <Typography aria-live="polite" sx={{ fontWeight: 600 }}>
          <Suspense fallback="…">
            <AudienceCount />
          </Suspense>
        </Typography>
      </Form>
    </Panel>
  );
}

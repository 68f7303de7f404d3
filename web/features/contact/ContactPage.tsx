import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ContactPageMutation } from '#web/__generated__/ContactPageMutation.graphql.ts';
import type { ContactPageQuery } from '#web/__generated__/ContactPageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { useFullName } from '../users/useFullName.ts';

const query = graphql`
  query ContactPageQuery @preloadable {
    viewer {
      ...useFullName_user
      email
    }
  }
`;

const mutation = graphql`
  mutation ContactPageMutation($input: ContactMessageSendInput!) {
    contactMessageSend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ContactPage({ queryRef }: ScreenProps<ContactPageQuery>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const fullName = useFullName();
  const { viewer } = usePreloadedQuery<ContactPageQuery>(query, queryRef);
  const [isSent, setIsSent] = useState(false);
  const form = useCommandForm<ContactPageMutation>({
    mutation,
    schema: async () => (await import('#domain/contact/contract.ts')).contactEndpoints.send.input,
    values: {
      name: viewer ? fullName(viewer) : '',
      email: viewer?.email ?? '',
      subject: '',
      message: '',
    },
    changesNothing: true,
    onDone: () => setIsSent(true),
  });
  if (isSent)
    return (
      <Notice title={t('contact.sent')} text={t('contact.sentText')}>
        <Button href="/">{t('common:pages.home')}</Button>
      </Notice>
    );
  return (
    <Page
      title={t('common:pages.contact')}
      intro={t('contact.intro')}
      width="md"
      actions={<Button href="/faq">{t('common:pages.faq')}</Button>}
    >
      <Panel>
        <Form form={form} actions={<SubmitButton>{t('contact.send')}</SubmitButton>}>
          <Columns>
            <TextInput name="name" label={t('contact.name')} autoComplete="name" required />
            <TextInput
              name="email"
              type="email"
              label={t('contact.email')}
              autoComplete="email"
              required
            />
          </Columns>
          <TextInput name="subject" label={t('contact.subject')} required />
          <TextInput name="message" label={t('contact.message')} rows={6} required />
        </Form>
      </Panel>
    </Page>
  );
}

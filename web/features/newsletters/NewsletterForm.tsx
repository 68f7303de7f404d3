import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { audienceOf } from '#domain/newsletters/audience.ts';
import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Translated } from '#domain/platform/translated.ts';
import { validate } from '#domain/platform/validation.ts';
import type { NewsletterFormMutation } from '#web/__generated__/NewsletterFormMutation.graphql.ts';
import { toFieldError } from '#web/platform/commands/field-problems.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { Form } from '#web/ui/form/Form.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NO_TEXT, TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { AudienceFields } from './AudienceFields.tsx';
import { NEWSLETTERS_PATH } from './search.ts';
import { SendDialog } from './SendDialog.tsx';

const mutation = graphql`
  mutation NewsletterFormMutation($input: NewsletterDraftSaveInput!) {
    newsletterDraftSave(input: $input) {
      draft {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

interface NewsletterFormProps {
  /** What the form begins with. */
  from?: { subject?: Translated; body?: Translated; audience?: object | null };
  /** The draft that it saves to. Without one, saving makes one. */
  draft?: { id: string; expectedVersion: number };
  onSent?: () => void;
}

export function NewsletterForm({ from = {}, draft, onSent }: NewsletterFormProps): ReactNode {
  const { t } = useTranslation('content');
  const language = useLanguage();
  const { subject = NO_TEXT, body = NO_TEXT, audience } = from;
  const [toConfirm, setToConfirm] = useState<InputOf<typeof newsletterEndpoints.send>>();
  const form = useCommandForm<NewsletterFormMutation>({
    mutation,
    schema: draftEndpoints.save.input,
    values: { subject, body, ...audienceOf(audience ?? {}) },
    fixed: draft,
    goTo: (saved) => (saved.draft ? `${NEWSLETTERS_PATH}/${saved.draft.id}` : NEWSLETTERS_PATH),
    onDone(saved, { sendTo }) {
      const kept = sendTo ? 'newsletter.tested' : 'newsletter.saved';
      showToast('success', t(saved.draft ? kept : 'newsletter.queued'));
      if (!saved.draft) onSent?.();
    },
  });

  const askToSend = form.fields.handleSubmit((typed) => {
    const result = validate(newsletterEndpoints.send.input, typed);
    if (result.ok) return setToConfirm(result.value);
    for (const [index, problem] of result.problems.entries())
      form.fields.setError(problem.field ?? '', toFieldError(problem), {
        shouldFocus: index === 0,
      });
  });

  const { isSubmitting } = form.fields.formState;
  const actions = (
    <>
      <Button disabled={isSubmitting} onClick={() => form.submit(undefined, { sendTo: 'Writer' })}>
        {t('newsletter.test')}
      </Button>
      <Button variant="outlined" disabled={isSubmitting} onClick={() => form.submit()}>
        {t('newsletter.save')}
      </Button>
      <Button variant="contained" loading={isSubmitting} onClick={() => void askToSend()}>
        {t('newsletter.send')}
      </Button>
    </>
  );
  return (
    <Panel>
      <Form form={form} actions={actions}>
        <Columns>
          <TranslatedInput name="subject" label={t('contact.subject')} />
        </Columns>
        <TranslatedInput name="body" label={t('text')} Input={MarkdownInput} rows={6} />
        <AudienceFields />
      </Form>
      {toConfirm && (
        <SendDialog
          subject={toConfirm.subject[language]}
          audience={audienceOf(toConfirm)}
          onClose={() => setToConfirm(undefined)}
          onConfirm={() => {
            setToConfirm(undefined);
            form.submit(undefined, { sendTo: 'Audience' });
          }}
        />
      )}
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { faqEndpoints, type FaqQuestion, type FaqTopic } from '#domain/faq/contract.ts';
import type { FaqDialogsQuestionMutation } from '#web/__generated__/FaqDialogsQuestionMutation.graphql.ts';
import type { FaqDialogsTopicMutation } from '#web/__generated__/FaqDialogsTopicMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { NO_TEXT, TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';
import type { Option } from '#web/ui/options.ts';

const topicMutation = graphql`
  mutation FaqDialogsTopicMutation($input: FaqTopicSaveInput!) {
    faqTopicSave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const questionMutation = graphql`
  mutation FaqDialogsQuestionMutation($input: FaqQuestionSaveInput!) {
    faqQuestionSave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function TopicDialog({
  topic,
  onClose,
}: {
  topic: Partial<Omit<FaqTopic, 'questions'>>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const { id, version, name = NO_TEXT, order } = topic;
  const form = useCommandForm<FaqDialogsTopicMutation>({
    mutation: topicMutation,
    schema: faqEndpoints.saveTopic.input,
    values: { name, order },
    fixed: { id, expectedVersion: version },
    onDone: onClose,
  });
  return (
    <FormDialog title={t('faq.topic')} submitLabel={t('common:save')} form={form} onClose={onClose}>
      <TranslatedInput name="name" label={t('faq.name')} required />
      <NumberInput name="order" label={t('faq.order')} hint={t('faq.orderHint')} required />
    </FormDialog>
  );
}

export function QuestionDialog({
  item,
  topics,
  onClose,
}: {
  item: Partial<FaqQuestion> & { topicId: string };
  topics: Option[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const { id, version, topicId, question = NO_TEXT, answer = NO_TEXT, order } = item;
  const form = useCommandForm<FaqDialogsQuestionMutation>({
    mutation: questionMutation,
    schema: faqEndpoints.saveQuestion.input,
    values: { topicId, question, answer, order },
    fixed: { id, expectedVersion: version },
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('faq.question')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <ChoiceInput name="topicId" label={t('faq.topic')} options={topics} required />
      <TranslatedInput name="question" label={t('faq.question')} required />
      <TranslatedInput name="answer" label={t('faq.answer')} Input={MarkdownInput} required />
      <NumberInput name="order" label={t('faq.order')} hint={t('faq.orderHint')} required />
    </FormDialog>
  );
}

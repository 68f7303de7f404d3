import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasChoices } from '#domain/activities/vocabulary.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import type { ShownQuestion } from './question.ts';
import type { SavedAnswer } from './typed-answers.ts';

interface AnswerFieldsProps {
  questions: readonly ShownQuestion[];
  saved: readonly SavedAnswer[];
}

/** A field for each question, over the form's list of `answers`. */
export function AnswerFields({ questions, saved }: AnswerFieldsProps): ReactNode {
  const { t } = useTranslation(['enrollments', 'common']);
  const yesOrNo = (['true', 'false'] as const).map((value) => ({
    value,
    label: t(`answers.${value}`),
  }));

  return questions.map(({ key, kind, label, help, choices, isRequired, isSensitive }, index) => {
    const hints = [
      help,
      kind === 'File' && t('common:form.fileHint.AnswerFile'),
      isSensitive && t('answers.sensitive'),
    ];
    const hint = hints.filter(Boolean).join(' ') || undefined;
    const field = { name: `answers.${index}.values`, label, hint, required: isRequired };
    if (kind === 'File') {
      const currentName = saved.find((answer) => answer.key === key)?.file?.name;
      return (
        <FileInput
          key={key}
          {...field}
          name={`answers.${index}.fileId`}
          purpose="AnswerFile"
          currentName={currentName}
        />
      );
    }
    if (kind === 'Date') return <DateInput key={key} {...field} />;
    if (kind === 'YesOrNo') return <ChoiceInput key={key} {...field} options={yesOrNo} />;
    if (hasChoices(kind))
      return (
        <ChoiceInput
          key={key}
          {...field}
          options={choices.map((value) => ({ value, label: value }))}
        />
      );
    return <TextInput key={key} {...field} rows={kind === 'LongText' ? 3 : undefined} />;
  });
}

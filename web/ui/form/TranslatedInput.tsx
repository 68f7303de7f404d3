import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inEachLanguage, UI_LANGUAGES } from '#domain/platform/languages.ts';
import { TextInput } from './TextInput.tsx';
import type { FieldProps } from './useField.ts';

export const NO_TEXT = inEachLanguage(() => '');

interface TranslatedInputProps extends FieldProps {
  Input?: ComponentType<FieldProps & { rows?: number }>;
  rows?: number;
}

/** One box for each language of a text. */
export function TranslatedInput({
  Input = TextInput,
  name,
  label,
  ...props
}: TranslatedInputProps): ReactNode {
  const { t } = useTranslation();
  return UI_LANGUAGES.map((language) => (
    <Input
      key={language}
      {...props}
      name={`${name}.${language}`}
      label={t(`form.in.${language}`, { label })}
    />
  ));
}

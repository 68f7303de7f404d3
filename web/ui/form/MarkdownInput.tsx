import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextInput } from './TextInput.tsx';
import type { FieldProps } from './useField.ts';

export function MarkdownInput({ rows = 4, ...props }: FieldProps & { rows?: number }): ReactNode {
  const { t } = useTranslation();
  return <TextInput hint={t('form.markdownHint')} rows={rows} {...props} />;
}

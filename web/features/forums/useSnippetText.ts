import { useTranslation } from 'react-i18next';
import { ERASED_MENTION } from '#domain/users/vocabulary.ts';

/** A snippet is plain text, so a mention of an erased account is known only by its words. */
export function useSnippetText(): (text: string) => string {
  const { t } = useTranslation();
  return (text) => text.replaceAll(ERASED_MENTION, `@${t('erasedUser')}`);
}

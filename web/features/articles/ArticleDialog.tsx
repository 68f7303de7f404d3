import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { articleEndpoints } from '#domain/articles/contract.ts';
import type { ArticleDialog_article$key } from '#web/__generated__/ArticleDialog_article.graphql.ts';
import type { ArticleDialogMutation } from '#web/__generated__/ArticleDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NO_TEXT, TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';

const fragment = graphql`
  fragment ArticleDialog_article on Article {
    id
    version
    publishedAt
    title {
      ...translated_text @relay(mask: false)
    }
    summary {
      ...translated_text @relay(mask: false)
    }
    body {
      ...translated_markdown @relay(mask: false)
    }
    image {
      fileId
    }
  }
`;

const mutation = graphql`
  mutation ArticleDialogMutation($input: ArticleSaveInput!) {
    articleSave(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ArticleDialog({
  article,
  onClose,
}: {
  article: ArticleDialog_article$key | null;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const {
    id,
    version,
    publishedAt,
    title = NO_TEXT,
    summary = NO_TEXT,
    body = NO_TEXT,
    image,
  } = useFragment(fragment, article) ?? {};
  const form = useCommandForm<ArticleDialogMutation>({
    mutation,
    schema: articleEndpoints.save.input,
    values: { title, summary, body, imageId: image?.fileId ?? null, isPublished: !!publishedAt },
    fixed: { id, expectedVersion: version },
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('articles.article')}
      submitLabel={t('common:save')}
      form={form}
      onClose={onClose}
    >
      <TranslatedInput name="title" label={t('title')} required />
      <TranslatedInput name="summary" label={t('articles.summary')} />
      <TranslatedInput name="body" label={t('text')} Input={MarkdownInput} rows={8} required />
      <FileInput name="imageId" purpose="Image" label={t('articles.image')} />
      <CheckInput name="isPublished" label={t('articles.published')} />
    </FormDialog>
  );
}

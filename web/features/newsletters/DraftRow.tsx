import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { DraftRow_draft$key } from '#web/__generated__/DraftRow_draft.graphql.ts';
import type { DraftRowMutation } from '#web/__generated__/DraftRowMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Row } from '#web/ui/lists/Rows.tsx';
import { NEWSLETTERS_PATH } from './search.ts';

const fragment = graphql`
  fragment DraftRow_draft on NewsletterDraft {
    id
    subject {
      ...translated_text @relay(mask: false)
    }
    savedAt
  }
`;

const mutation = graphql`
  mutation DraftRowMutation($input: NewsletterDraftDeleteInput!) {
    newsletterDraftDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function DraftRow({ draft }: { draft: DraftRow_draft$key }): ReactNode {
  const { t } = useTranslation('content');
  const language = useLanguage();
  const { id, subject, savedAt } = useFragment(fragment, draft);
  const [remove, isRemoving] = useCommand<DraftRowMutation>(mutation);
  return (
    <Row
      title={subject[language] || subject.en || subject.ro || t('newsletter.untitled')}
      href={`${NEWSLETTERS_PATH}/${id}`}
      details={[t('newsletter.savedAt', { moment: formatMoment(savedAt) })]}
      actions={
        <ConfirmButton
          color="error"
          label={t('newsletter.delete')}
          warning={t('newsletter.deleteWarning')}
          loading={isRemoving}
          onConfirm={() => remove({ id })}
        />
      }
    />
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Panel } from '#web/ui/Panel.tsx';
import type { Pictures } from '#web/ui/TextNodes.tsx';
import { institutionPicker } from '../../institutions/institutionPicker.ts';

interface CommunityFieldsProps {
  /** For a creator who has no institution of their own. */
  asksForProvider?: boolean;
  thumbnailUrl?: string;
  images?: Pictures;
}

export function CommunityFields({
  asksForProvider,
  thumbnailUrl,
  images = [],
}: CommunityFieldsProps): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { options } = useLabels();
  return (
    <>
      <Panel title={t('about')}>
        <TextInput name="name" label={t('fields.name')} required />
        {asksForProvider && (
          <PickerInput
            name="providerId"
            label={t('common:provider')}
            source={institutionPicker}
            required
          />
        )}
        <TextInput name="shortDescription" label={t('fields.shortDescription')} rows={2} required />
        <MarkdownInput
          name="description"
          label={t('fields.description')}
          rows={6}
          privateImages={images}
          required
        />
        <ChoiceInput
          name="sdgs"
          label={t('common:goals')}
          options={options('sdg', SDGS)}
          required
        />
        <FileInput
          name="thumbnailImageId"
          label={t('fields.thumbnail')}
          purpose="PrivateImage"
          currentUrl={thumbnailUrl}
        />
        <MarkdownInput
          name="partnerInstitutionsDetails"
          label={t('partners')}
          privateImages={images}
        />
      </Panel>
      <Panel title={t('fields.access')}>
        <CheckInput name="requiresJoinValidation" label={t('fields.requiresJoinValidation')} />
        <CheckInput
          name="isForumVisible"
          label={t('fields.isForumVisible')}
          hint={t('fields.isForumVisibleHint')}
        />
      </Panel>
    </>
  );
}

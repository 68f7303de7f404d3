import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import { OFFER_TYPES } from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { communityPicker } from '../../communities/communityPicker.ts';
import { useFieldProps } from './useFieldProps.ts';

export function WhatFields({ isAmending }: { isAmending?: boolean }): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const field = useFieldProps();
  return (
    <Panel title={t('editor.what')}>
      <Columns>
        <ChoiceInput {...field('offerType')} options={options('offerType', OFFER_TYPES)} required />
        {!isAmending && (
          <PickerInput
            {...field('communityId')}
            source={communityPicker({ scope: 'ActivityHosts' })}
            required
          />
        )}
      </Columns>
      <TextInput {...field('title')} required />
      <TextInput {...field('shortDescription')} rows={2} required />
      <MarkdownInput {...field('description')} rows={6} required />
      <ChoiceInput
        {...field('sdgs')}
        label={t('common:goals')}
        options={options('sdg', SDGS)}
        hint={t('editor.sdgsHint')}
        required
      />
      <Columns>
        <ChoiceInput {...field('offerFields')} options={options('offerField', OFFER_FIELDS)} />
        <ChoiceInput {...field('keywords')} hint={t('editor.keywordsHint')} />
      </Columns>
      <Columns>
        <FileInput {...field('thumbnailImageId')} purpose="Image" />
        <FileInput {...field('additionalImageId')} purpose="Image" />
      </Columns>
    </Panel>
  );
}

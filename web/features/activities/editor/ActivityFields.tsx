import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_LANGUAGES,
  OFFER_TYPES,
  PARTICIPATION_MODES,
} from '#domain/activities/vocabulary.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { PastWarning } from '#web/ui/form/PastWarning.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { TimeInput } from '#web/ui/form/TimeInput.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { communityPicker } from '../../communities/communityPicker.ts';
import { institutionPicker } from '../../institutions/institutionPicker.ts';
import { ApplyingFields } from './ApplyingFields.tsx';
import { useFieldProps } from './useFieldProps.ts';

const TIME_ZONES = Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone }));

interface ActivityFieldsProps {
  asksForProvider?: boolean;
  /** Leaves out what an amendment cannot change. */
  isAmending?: boolean;
}

export function ActivityFields({ asksForProvider, isAmending }: ActivityFieldsProps): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { options } = useLabels();
  const field = useFieldProps();

  return (
    <>
      <Panel title={t('editor.what')}>
        <TextInput {...field('title')} required />
        <Columns>
          {!isAmending && (
            <PickerInput
              {...field('communityId')}
              source={communityPicker({ scope: 'ActivityHosts' })}
              required
            />
          )}
          <ChoiceInput
            {...field('offerType')}
            options={options('offerType', OFFER_TYPES)}
            required
          />
        </Columns>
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
      <Panel title={t('editor.whenAndWhere')}>
        <Columns>
          <DateInput {...field('periodStartDate')} required />
          <DateInput {...field('periodEndDate')} required />
        </Columns>
        <Columns>
          <TimeInput {...field('startTime')} />
          <TimeInput {...field('endTime')} />
          <ChoiceInput {...field('timeZone')} options={TIME_ZONES} required />
        </Columns>
        <PastWarning dateName="periodEndDate">{t('editor.inThePast')}</PastWarning>
        <Columns>
          <ChoiceInput
            {...field('participationMode')}
            options={options('participationMode', PARTICIPATION_MODES)}
            required
          />
          <TextInput {...field('location')} />
        </Columns>
        <ChoiceInput
          {...field('languages')}
          options={options('language', ACTIVITY_LANGUAGES)}
          required
        />
        {asksForProvider && (
          <PickerInput {...field('providerId')} source={institutionPicker} required />
        )}
        {!isAmending && <PickerInput {...field('institutionIds')} source={institutionPicker} />}
      </Panel>
      <ApplyingFields />
      <Panel title={t('editor.learning')}>
        <MarkdownInput {...field('learningOutcomes')} rows={3} />
        <Columns>
          <NumberInput {...field('ectsCredits')} />
          <NumberInput {...field('eqfLevel')} hint={t('editor.eqfHint')} />
        </Columns>
      </Panel>
      <Panel title={t('editor.behindTheScenes')}>
        <CheckInput {...field('notifyCentralCommunication')} hint={t('editor.communicationHint')} />
        {!isAmending && <TextInput {...field('externalId')} hint={t('editor.externalIdHint')} />}
      </Panel>
    </>
  );
}

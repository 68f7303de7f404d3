import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';

const TIME_ZONES = Intl.supportedValuesOf('timeZone');

export function InstitutionFields(): ReactNode {
  const { t } = useTranslation('institutions');
  const timeZone = useWatch({ name: 'timeZone' }) as string;
  const zones = [...new Set([...TIME_ZONES, timeZone])].map((value) => ({ value, label: value }));
  return (
    <>
      <TextInput name="name" label={t('name')} required />
      <TextInput name="domain" label={t('domain')} hint={t('domainHint')} required />
      <ChoiceInput
        name="additionalKnownDomains"
        label={t('otherDomains')}
        hint={t('otherDomainsHint')}
      />
      <Columns>
        <TextInput name="city" label={t('city')} required />
        <TextInput name="country" label={t('country')} hint={t('countryHint')} required />
      </Columns>
      <Columns>
        <NumberInput name="latitude" label={t('latitude')} required />
        <NumberInput name="longitude" label={t('longitude')} required />
      </Columns>
      <ChoiceInput name="timeZone" label={t('timeZone')} options={zones} required />
      <FileInput name="logoId" label={t('logo')} purpose="Image" />
    </>
  );
}

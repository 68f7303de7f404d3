import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SITE_ROLES } from '#domain/access/roles.ts';
import type { Audience } from '#domain/newsletters/audience.ts';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import { communityPicker } from '../communities/communityPicker.ts';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import { useAudienceCount } from './useAudienceCount.ts';

export function AudienceFields(): ReactNode {
  const { t } = useTranslation(['content', 'vocabulary']);
  const [institutionIds, roles, communityIds] = useWatch<
    Audience,
    ['institutionIds', 'roles', 'communityIds']
  >({ name: ['institutionIds', 'roles', 'communityIds'] });
  const { text } = useAudienceCount({ institutionIds, roles, communityIds });
  return (
    <>
      <Columns>
        <PickerInput
          name="institutionIds"
          label={t('newsletter.institutions')}
          source={institutionPicker}
        />
        <ChoiceInput
          name="roles"
          label={t('newsletter.roles')}
          options={SITE_ROLES.map((value) => ({
            value,
            label: value === 'None' ? t('newsletter.noRole') : t(`vocabulary:siteRole.${value}`),
          }))}
        />
        <PickerInput
          name="communityIds"
          label={t('newsletter.communities')}
          source={communityPicker()}
        />
      </Columns>
      <Typography aria-live="polite" sx={{ fontWeight: 600 }}>
        {text}
      </Typography>
    </>
  );
}

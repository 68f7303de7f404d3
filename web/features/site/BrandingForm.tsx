import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { z } from 'zod';
import { siteUpdateInput } from '#domain/site/settings.ts';
import type { BrandingForm_site$key } from '#web/__generated__/BrandingForm_site.graphql.ts';
import type { BrandingFormMutation } from '#web/__generated__/BrandingFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { TranslatedInput } from '#web/ui/form/TranslatedInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment BrandingForm_site on Site {
    version
    name
    colour
    supportEmail
    hasBanner
    logo {
      fileId
    }
    funderEmblem {
      fileId
    }
    fundingStatement {
      ...translated_text @relay(mask: false)
    }
    banner {
      ...translated_text @relay(mask: false)
    }
  }
`;

const mutation = graphql`
  mutation BrandingFormMutation($input: SiteUpdateInput!) {
    siteUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const toInput = (typed: { supportEmail?: string }): object => ({
  ...typed,
  supportEmail: typed.supportEmail || null,
});

export function BrandingForm({ site }: { site: BrandingForm_site$key }): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const {
    version,
    name,
    colour,
    supportEmail,
    hasBanner,
    logo,
    banner,
    funderEmblem,
    fundingStatement,
  } = useFragment(fragment, site);
  const form = useCommandForm<BrandingFormMutation>({
    mutation,
    schema: z.preprocess(toInput, siteUpdateInput),
    values: {
      name,
      colour,
      supportEmail: supportEmail ?? '',
      hasBanner,
      logoId: logo?.fileId ?? null,
      banner,
      funderEmblemId: funderEmblem?.fileId ?? null,
      fundingStatement,
    },
    fixed: { expectedVersion: version },
    toInput,
    success: t('common:form.saved'),
  });
  return (
    <Panel title={t('branding.title')}>
      <Form form={form} actions={<SubmitButton>{t('common:save')}</SubmitButton>}>
        <Columns>
          <TextInput name="name" label={t('branding.name')} required />
          <TextInput name="colour" label={t('branding.colour')} required />
          <TextInput name="supportEmail" type="email" label={t('branding.supportEmail')} />
        </Columns>
        <FileInput name="logoId" purpose="Image" label={t('branding.logo')} />
        <CheckInput name="hasBanner" label={t('branding.hasBanner')} />
        <TranslatedInput
          name="banner"
          label={t('branding.banner')}
          hint={t('branding.bannerHint')}
        />
        <FileInput name="funderEmblemId" purpose="Image" label={t('branding.funderEmblem')} />
        <TranslatedInput
          name="fundingStatement"
          label={t('branding.fundingStatement')}
          hint={t('branding.fundingHint')}
        />
      </Form>
    </Panel>
  );
}

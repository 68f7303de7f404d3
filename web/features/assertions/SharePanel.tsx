import LinkedInIcon from '@mui/icons-material/LinkedIn';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { lastValidDay } from '#domain/assertions/validity.ts';
import type {
  SharePanel_assertion$data,
  SharePanel_assertion$key,
} from '#web/__generated__/SharePanel_assertion.graphql.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ProfileSwitch } from './ProfileSwitch.tsx';

const fragment = graphql`
  fragment SharePanel_assertion on Assertion {
    id
    name
    issuerName
    issuedOn
    validUntil
    credentialUrl
    ...ProfileSwitch_assertion
  }
`;

function monthOf(prefix: string, date: Date): Record<string, string> {
  return {
    [`${prefix}Year`]: String(date.getFullYear()),
    [`${prefix}Month`]: String(date.getMonth() + 1),
  };
}

function linkedInAddress(
  { id, name, issuerName, issuedOn, validUntil }: SharePanel_assertion$data,
  pageUrl: string,
): string {
  const search = new URLSearchParams({
    startTask: 'CERTIFICATION_NAME',
    name,
    organizationName: issuerName,
    ...monthOf('issue', new Date(issuedOn)),
    ...(validUntil && monthOf('expiration', lastValidDay(validUntil))),
    certUrl: pageUrl,
    certId: id,
  });
  return `https://www.linkedin.com/profile/add?${search.toString()}`;
}

export function SharePanel({ assertion }: { assertion: SharePanel_assertion$key }): ReactNode {
  const { t } = useTranslation('assertions');
  const data = useFragment(fragment, assertion);
  const pageUrl = new URL(`/badge/${data.id}`, data.credentialUrl).href;
  return (
    <Panel title={t('share.title')}>
      <CopyField label={t('share.link')} value={pageUrl} />
      <Actions>
        <Button
          component="a"
          variant="contained"
          startIcon={<LinkedInIcon />}
          href={linkedInAddress(data, pageUrl)}
          target="_blank"
          rel="noopener"
        >
          {t('share.linkedIn')}
        </Button>
        <ProfileSwitch assertion={data} />
      </Actions>
    </Panel>
  );
}

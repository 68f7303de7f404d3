import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Downloads_assertion$key } from '#web/__generated__/Downloads_assertion.graphql.ts';

const fragment = graphql`
  fragment Downloads_assertion on Assertion {
    name
    revokedAt
    credentialUrl
    bakedImageUrl
    certificateUrl
  }
`;

export function Downloads({ assertion }: { assertion: Downloads_assertion$key }): ReactNode {
  const { t, i18n } = useTranslation('assertions');
  const { name, revokedAt, credentialUrl, bakedImageUrl, certificateUrl } = useFragment(
    fragment,
    assertion,
  );
  const file = (extension: 'pdf' | 'png' | 'json', href: string): ReactNode => (
    <Button
      component="a"
      variant="outlined"
      startIcon={<DownloadIcon />}
      href={href}
      download={`${name}.${extension}`}
    >
      {t(`downloads.${extension}`)}
    </Button>
  );
  return (
    <Stack spacing={1}>
      {!revokedAt && file('pdf', `${certificateUrl}?language=${i18n.resolvedLanguage ?? 'en'}`)}
      {file('png', bakedImageUrl)}
      {file('json', credentialUrl)}
    </Stack>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CommunityTexts_community$key } from '#web/__generated__/CommunityTexts_community.graphql.ts';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';

/* oxlint-disable relay/unused-fields -- the images go to the renderer as a whole. */
const fragment = graphql`
  fragment CommunityTexts_community on Community {
    description
    partnerInstitutionsDetails
    images {
      fileId
      url
    }
  }
`;

export function CommunityTexts({
  community,
}: {
  community: CommunityTexts_community$key;
}): ReactNode {
  const { t } = useTranslation('communities');
  const { description, partnerInstitutionsDetails, images } = useFragment(fragment, community);
  return (
    <>
      <MarkdownPanel title={t('about')} text={description} images={images} />
      <MarkdownPanel title={t('partners')} text={partnerInstitutionsDetails} images={images} />
    </>
  );
}

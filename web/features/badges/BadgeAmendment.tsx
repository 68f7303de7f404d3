import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { badgeRejectInput } from '#domain/badges/inputs.ts';
import type { BadgeAmendment_badge$key } from '#web/__generated__/BadgeAmendment_badge.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { AmendmentPanel } from '../amendments/AmendmentPanel.tsx';
import type { FieldWording } from '../amendments/ChangeList.tsx';

const fragment = graphql`
  fragment BadgeAmendment_badge on Badge {
    id
    version
    viewerCanReviewAmendment
    viewerCanWithdrawAmendment
    amendment {
      ...AmendmentPanel_amendment
    }
  }
`;

const mutations = {
  approve: graphql`
    mutation BadgeAmendmentApproveMutation($input: BadgeApproveAmendmentInput!) {
      badgeApproveAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  reject: graphql`
    mutation BadgeAmendmentRejectMutation($input: BadgeRejectAmendmentInput!) {
      badgeRejectAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
  withdraw: graphql`
    mutation BadgeAmendmentWithdrawMutation($input: BadgeWithdrawAmendmentInput!) {
      badgeWithdrawAmendment(input: $input) {
        ...command_errors @relay(mask: false)
      }
    }
  `,
};

export function BadgeAmendment({ badge }: { badge: BadgeAmendment_badge$key }): ReactNode {
  const { t } = useTranslation('badges');
  const {
    id,
    version,
    amendment,
    viewerCanReviewAmendment: review,
    viewerCanWithdrawAmendment: withdraw,
  } = useFragment(fragment, badge);
  const wording: FieldWording = {
    label: (field) => `${t('badge')}: ${t(`fields.${field as 'name'}`)}`,
    value(field, text) {
      if (field === 'expiryDate') return formatDate(text);
      if (field === 'imageId') return <BadgeImage url={`/files/${text}`} size={96} />;
      if (field === 'canExpire') return t(text === 'true' ? 'yes' : 'no');
      return text;
    },
  };
  return (
    amendment && (
      <AmendmentPanel
        amendment={amendment}
        item={{ id, version }}
        can={{ review, withdraw }}
        mutations={mutations}
        rejectionSchema={badgeRejectInput}
        wording={wording}
      />
    )
  );
}

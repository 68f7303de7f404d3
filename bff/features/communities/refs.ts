import { defineEntity } from '#bff/platform/schema/entity.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { invitationEndpoints } from '#domain/communities/invitation-contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';

export const Community = defineEntity('Community', communityEndpoints.getByIds, {
  privateFields: { rejectionReason: 'viewInternals' },
});
export const Membership = defineEntity('Membership', membershipEndpoints.getByIds);
export const Invitation = defineEntity('Invitation', invitationEndpoints.getByIds);

export const invitationLimits = `
alter table memberships add column removed_at timestamptz(3);

create table invited_sign_ups (
  invitation_id text not null references invitations on delete cascade,
  address_hash text not null,
  primary key (invitation_id, address_hash)
);
`;

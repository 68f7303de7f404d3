export const invitations = `
alter table memberships add column is_muted boolean not null default false;

create table invitations (
  id text primary key,
  community_id text not null references communities,
  inviter_id text references users,
  kind text not null,
  invitee_id text references users,
  email text,
  max_uses integer,
  use_count integer not null default 0,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3) not null,
  ended_as text,
  check (use_count <= max_uses)
);
create index on invitations (community_id, created_at, id);
create index on invitations (inviter_id, created_at);
create index on invitations (invitee_id);
create index on invitations (email);
`;

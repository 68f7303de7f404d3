import { tally } from './tally.ts';

export const communities = `
create table communities (
  id text primary key,
  version integer not null default 1,
  status text not null default 'Draft',
  name text collate "und-x-icu" not null,
  short_description text,
  description text,
  sdgs text[] not null default '{}',
  thumbnail_image_id text references files,
  image_ids text[] not null default '{}',
  partner_institutions_details text,
  rejection_reason text,
  requires_join_validation boolean not null default false,
  is_forum_visible boolean not null default true,
  is_highlighted boolean not null default false,
  provider_id text references institutions,
  creator_id text references users,
  created_at timestamptz(3) not null,
  submitted_at timestamptz(3),
  escalated_at timestamptz(3),
  published_at timestamptz(3),
  deleted_at timestamptz(3)
);

create table memberships (
  id text primary key,
  version integer not null default 1,
  community_id text not null references communities,
  user_id text not null references users,
  status text not null,
  role text not null default 'Member',
  reason text,
  terms_version integer,
  requested_at timestamptz(3) not null,
  unique (user_id, community_id),
  check (status = 'Accepted' or role = 'Member')
);
create index on memberships (community_id, status);
create index on memberships (community_id, requested_at, id);
create index on memberships (community_id, role) where role <> 'Member';
${tally('membership_tallies', 'memberships', ['community_id', 'status'])}

insert into communities (id, status, name, short_description, sdgs, created_at, published_at)
values ('com_00000000000000000000000000000000', 'Approved', 'Global community',
  'Offers from across the alliance, open to everyone.', '{PartnershipsForTheGoals}', now(), now());
`;

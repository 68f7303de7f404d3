export const badges = `
create table badges (
  id text primary key,
  version integer not null default 1,
  status text not null default 'Draft',
  activity_id text not null unique references activities,
  name text collate "und-x-icu" not null,
  description text,
  criteria text,
  assessment text,
  quality_assurance text,
  tags text[] not null default '{}',
  image_id text references files,
  can_expire boolean not null default false,
  expiry_date date,
  rejection_reason text,
  creator_id text not null references users,
  created_at timestamptz(3) not null,
  submitted_at timestamptz(3),
  review_due_at timestamptz(3)
);
create index on badges (status, name, id);

create table signing_keys (
  public_key text primary key,
  secret_key text not null,
  created_at timestamptz(3) not null,
  retired_at timestamptz(3)
);
create unique index one_current_signing_key on signing_keys ((true)) where retired_at is null;

create table issuer_identities (
  did text not null,
  base_url text not null,
  primary key (did, base_url)
);

create table status_lists (
  id text primary key,
  url text not null unique,
  issuer_did text not null,
  base_url text not null,
  entries_used integer not null default 0,
  credential json not null,
  foreign key (issuer_did, base_url) references issuer_identities
);

create table assertions (
  id text primary key,
  enrollment_id text not null references enrollments,
  holder_id text not null references users,
  activity_id text not null references activities,
  badge_id text not null references badges,
  name text collate "und-x-icu" not null,
  description text not null,
  criteria text not null,
  image_path text not null,
  recipient_name text not null,
  issuer_name text not null,
  awarding_body text not null,
  country text not null,
  learning_outcomes text,
  participation_mode text,
  assessment text,
  quality_assurance text,
  grades jsonb not null,
  ects_credits double precision,
  eqf_level integer,
  issued_on timestamptz(3) not null,
  valid_until timestamptz(3),
  credential json not null,
  status_list_id text not null references status_lists,
  status_index integer not null,
  revoked_at timestamptz(3),
  revocation_reason text,
  is_on_profile boolean not null default false,
  unique (status_list_id, status_index)
);
create unique index one_live_assertion on assertions (enrollment_id) where revoked_at is null;
create index on assertions (holder_id);
create index on assertions (badge_id, issued_on);
create index on assertions (activity_id);
create index on assertions (issued_on, id);
create index on assertions (enrollment_id);

create table bulk_issue_entries (
  enrollment_id text primary key references enrollments,
  activity_id text not null references activities,
  requester_id text not null references users,
  grades jsonb not null,
  outcome text not null default 'Pending'
);
create index on bulk_issue_entries (activity_id, outcome);
`;

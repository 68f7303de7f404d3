export const federation = `
create table identity_providers (
  institution_id text primary key references institutions,
  entity_id text not null,
  sign_on_url text not null,
  certificates text[] not null,
  scopes text[] not null,
  valid_until timestamptz(3),
  metadata_url text,
  signing_certificate text,
  refreshed_at timestamptz(3) not null,
  has_refresh_failed boolean not null
);

create table identities (
  id text primary key,
  user_id text not null references users on delete cascade,
  issuer text not null,
  subject text not null,
  institution_id text references institutions,
  linked_at timestamptz(3) not null,
  unique (issuer, subject)
);
create index on identities (user_id);

create table sign_in_attempts (
  id text primary key,
  browser_hash text not null,
  institution_id text references institutions,
  language text not null,
  is_answered boolean not null default false,
  claims jsonb,
  token_hash text unique,
  mailed_to text,
  expires_at timestamptz(3) not null
);
create index on sign_in_attempts (expires_at);
`;

export const serviceKeys = `
create table service_keys (
  id text primary key,
  name text collate "und-x-icu" not null,
  secret_hash text not null unique,
  scopes text[] not null,
  institution_id text references institutions,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3),
  revoked_at timestamptz(3),
  last_used_at timestamptz(3)
);
`;

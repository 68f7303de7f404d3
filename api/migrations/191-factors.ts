export const factors = `
create table factors (
  id text primary key,
  user_id text not null references users on delete cascade,
  kind text not null,
  name text,
  secret text,
  begun_in text,
  credential_id text unique,
  public_key text,
  counter bigint not null default 0,
  created_at timestamptz(3) not null,
  added_at timestamptz(3),
  last_used_at timestamptz(3)
);
create index on factors (user_id);

create table recovery_codes (
  hash text primary key,
  user_id text not null references users on delete cascade,
  created_at timestamptz(3) not null
);
create index on recovery_codes (user_id);

alter table sessions
  add column method text,
  add column device text,
  add column proved_at timestamptz(3),
  add column refreshed_at timestamptz(3);

create table security_settings (
  is_only boolean primary key default true check (is_only),
  registration text not null default 'Open',
  sign_in_requirement text not null default 'None',
  sign_in_hours integer,
  is_people_search_closed boolean not null default false,
  version integer not null default 1
);
insert into security_settings default values;
`;

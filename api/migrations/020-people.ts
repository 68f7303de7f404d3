export const people = `
create table institutions (
  id text primary key,
  name text collate "und-x-icu" not null,
  domain text not null unique,
  additional_known_domains text[] not null default '{}',
  city text not null,
  country text not null,
  latitude double precision not null,
  longitude double precision not null,
  time_zone text not null,
  logo_id text,
  version integer not null default 1
);

create table users (
  id text primary key,
  email text not null unique,
  pending_email text,
  previous_email text,
  password_hash text,
  require_password_change boolean not null default false,
  name text collate "und-x-icu" not null,
  surname text collate "und-x-icu" not null,
  language text not null,
  send_notifications boolean not null,
  institution_id text references institutions,
  created_at timestamptz(3) not null,
  confirmed_at timestamptz(3),
  suspended_at timestamptz(3),
  academic_title text,
  description text,
  nationality text,
  external_institution text,
  date_of_birth date,
  gender text not null default 'NotSpecified',
  area_of_interest text,
  keywords text[] not null default '{}',
  cv_link text,
  avatar_id text,
  phone text,
  is_profile_public boolean not null default true,
  folded_name text generated always as (fold(name || ' ' || surname)) stored,
  folded_email text generated always as (fold(email)) stored,
  version integer not null default 1
);
create index on users (institution_id);
create index on users ((name || ' ' || surname), id);
create index on users using gin (folded_name gin_trgm_ops);
create index on users using gin (folded_email gin_trgm_ops);

create table user_roles (
  id text primary key,
  user_id text not null references users on delete cascade,
  role text not null,
  is_validated boolean not null,
  created_at timestamptz(3) not null,
  unique (user_id, role)
);
create index on user_roles (role);

create table sessions (
  id text primary key,
  user_id text not null references users on delete cascade,
  created_at timestamptz(3) not null
);
create index on sessions (user_id);

create table refresh_tokens (
  hash text primary key,
  session_id text not null references sessions on delete cascade,
  expires_at timestamptz(3) not null,
  used_at timestamptz(3)
);
create index on refresh_tokens (session_id);
create index on refresh_tokens (expires_at);
`;

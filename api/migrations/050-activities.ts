import { tally } from './tally.ts';

export const activities = `
create table activities (
  id text primary key,
  version integer not null default 1,
  status text not null default 'Draft',
  title text collate "und-x-icu" not null,
  short_description text,
  description text,
  offer_type text,
  sdgs text[] not null default '{}',
  offer_fields text[] not null default '{}',
  keywords text[] not null default '{}',
  target_users text[] not null default '{}',
  languages text[] not null default '{}',
  institution_ids text[] not null default '{}',
  thumbnail_image_id text references files,
  additional_image_id text references files,
  participation_mode text,
  location text,
  time_zone text not null,
  offer_start_date date,
  offer_end_date date,
  period_start_date date,
  period_end_date date,
  start_time text,
  end_time text,
  window_opens_at timestamptz(3),
  window_closes_at timestamptz(3),
  period_ends_at timestamptz(3),
  application_flow text not null default 'OwnerApproval',
  maximum_enrollments integer,
  offer_hours integer not null default 72,
  enrollment_conditions text,
  learning_outcomes text,
  ects_credits double precision,
  eqf_level integer,
  external_id text,
  join_email_body_override text,
  notify_central_communication boolean not null default false,
  rejection_reason text,
  community_id text not null references communities,
  provider_id text not null references institutions,
  creator_id text not null references users,
  coordinator_id text not null references users,
  created_at timestamptz(3) not null,
  submitted_at timestamptz(3),
  review_due_at timestamptz(3),
  published_at timestamptz(3),
  cancelled_at timestamptz(3),
  cancellation_reason text,
  folded_title text generated always as (fold(title)) stored,
  search_text text generated always as (
    fold(title || ' ' || coalesce(short_description, '') || ' ' || lines(keywords))) stored,
  unique (provider_id, external_id)
);
create index on activities (title, id);
create index on activities (coalesce(published_at, created_at), id);
create index on activities (community_id);
create index on activities (coordinator_id);
create index on activities (provider_id, status);
create index on activities (period_ends_at);
create index on activities (review_due_at) where review_due_at is not null;
-- The catalogue is counted from this alone.
create index on activities (period_ends_at) include (window_opens_at, window_closes_at, cancelled_at)
  where status = 'Approved';
create index on activities (status) where status <> 'Approved';
create index on activities using gin (folded_title gin_trgm_ops);
create index on activities using gin (search_text gin_trgm_ops);
create index on activities using gin (fold(lines(keywords)) gin_trgm_ops);

create table co_organisers (
  user_id text not null references users,
  activity_id text not null references activities,
  primary key (user_id, activity_id)
);
create index on co_organisers (activity_id);

create table enrollments (
  id text primary key,
  version integer not null default 1,
  activity_id text not null references activities,
  applicant_id text not null references users,
  state text not null,
  owner_status text not null,
  reason text,
  notes text,
  file_id text references files,
  organiser_notes text,
  terms_version integer,
  rejection_reason text,
  grades jsonb,
  waiting_rank integer,
  offer_expires_at timestamptz(3),
  applied_at timestamptz(3) not null,
  unique (applicant_id, activity_id),
  check ((state = 'Waiting') = (waiting_rank is not null)),
  check ((state = 'Offered') = (offer_expires_at is not null))
);
create index on enrollments (activity_id, state, waiting_rank);
create index on enrollments (activity_id, applied_at, id);
create index on enrollments (applied_at, id);
create index on enrollments (offer_expires_at) where state = 'Offered';
create index on enrollments (activity_id) where state in ('Applied', 'Waiting');
${tally('enrollment_tallies', 'enrollments', ['activity_id', 'state'])}
`;

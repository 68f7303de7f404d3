export const selection = `
alter table users
  add study_level text,
  add student_number text,
  add is_student_number_verified boolean not null default false;

alter table activities
  add questions jsonb not null default '[]',
  add asks_reason boolean not null default true,
  add eligible_institution_ids text[] not null default '{}',
  add eligible_study_levels text[] not null default '{}',
  add needs_home_confirmation boolean not null default false,
  add planned_quotas jsonb not null default '[]',
  add quota_release_date date,
  add are_quotas_released boolean not null default false;
create index on activities (quota_release_date) where quota_release_date is not null;

alter table enrollments
  add home_institution_id text references institutions on delete set null,
  add study_level text;
update enrollments set home_institution_id = institution_id
  from users where users.id = applicant_id and institution_id is not null;
create index on enrollments (home_institution_id, applied_at, id);

create table answers (
  enrollment_id text not null references enrollments on delete cascade,
  key text not null,
  applicant_id text not null references users,
  question jsonb not null,
  is_sensitive boolean not null,
  entries text[] not null,
  file_id text references files,
  primary key (enrollment_id, key)
);
create index on answers (applicant_id);
create index on answers (file_id) where file_id is not null;

create table application_drafts (
  applicant_id text not null references users,
  activity_id text not null references activities,
  content jsonb not null,
  saved_at timestamptz(3) not null,
  primary key (applicant_id, activity_id)
);

create table home_confirmations (
  enrollment_id text primary key references enrollments on delete cascade,
  applicant_id text not null references users,
  status text not null,
  reason text,
  decided_at timestamptz(3),
  remind_at timestamptz(3)
);
create index on home_confirmations (applicant_id);
create index on home_confirmations (remind_at) where remind_at is not null;

create table committees (
  activity_id text primary key references activities on delete cascade,
  version integer not null default 1,
  criteria jsonb not null
);

create table reviewers (
  user_id text not null references users,
  activity_id text not null references committees on delete cascade on update cascade,
  primary key (user_id, activity_id)
);
create index on reviewers (activity_id);

create table scores (
  id text primary key,
  enrollment_id text not null references enrollments on delete cascade,
  reviewer_id text not null references users,
  marks integer[] not null,
  total double precision not null,
  comment text,
  scored_at timestamptz(3) not null,
  unique (enrollment_id, reviewer_id)
);
create index on scores (reviewer_id);

alter table announcements add is_for_selection boolean not null default false;
create table announcement_recipients (
  user_id text not null references users,
  announcement_id text not null references announcements,
  primary key (user_id, announcement_id)
);
`;

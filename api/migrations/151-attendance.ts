export const attendance = `
create table attendance_rules (
  activity_id text primary key references activities on delete cascade,
  version integer not null default 1,
  minimum_percent integer
);

create table door_helpers (
  user_id text not null references users,
  activity_id text not null references activities on delete cascade,
  primary key (user_id, activity_id)
);
create index on door_helpers (activity_id);

create table check_ins (
  id text primary key,
  enrollment_id text not null references enrollments on delete cascade,
  occasion_id text not null,
  activity_id text not null references activities on delete cascade,
  meeting_id text references meetings on delete cascade,
  applicant_id text not null references users,
  method text not null,
  checked_in_at timestamptz(3) not null,
  unique (enrollment_id, occasion_id),
  check (occasion_id = coalesce(meeting_id, activity_id))
);
create index on check_ins (activity_id, occasion_id);
create index on check_ins (meeting_id);
create index on check_ins (applicant_id);
`;

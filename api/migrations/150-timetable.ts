export const timetable = `
create table meetings (
  id text primary key,
  activity_id text not null references activities on delete cascade,
  version integer not null default 1,
  title text not null,
  starts_at timestamptz(3) not null,
  ends_at timestamptz(3) not null,
  location text,
  join_url text,
  updated_at timestamptz(3) not null,
  remind_at timestamptz(3)
);
create index on meetings (activity_id, starts_at, id);
create index on meetings (remind_at) where remind_at is not null;

create table timetable_notices (
  id text primary key,
  activity_id text not null references activities on delete cascade,
  earlier jsonb,
  due_at timestamptz(3) not null,
  changes jsonb not null default '[]',
  change_count integer not null default 0
);
create unique index on timetable_notices (activity_id) where earlier is not null;
`;

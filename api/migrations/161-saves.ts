export const saves = `
create table saved_activities (
  user_id text not null references users,
  activity_id text not null references activities,
  saved_at timestamptz(3) not null,
  told_opens_at timestamptz(3),
  told_closes_at timestamptz(3),
  primary key (user_id, activity_id)
);
create index on saved_activities (activity_id);

create table saved_searches (
  id text primary key,
  user_id text not null references users,
  name text not null,
  filter jsonb not null,
  saved_at timestamptz(3) not null,
  checked_up_to timestamptz(3) not null
);
create index on saved_searches (user_id);
create index on saved_searches (checked_up_to);
`;

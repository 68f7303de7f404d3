export const enquiries = `
create table enquiries (
  id text primary key,
  activity_id text not null references activities,
  asker_id text not null references users,
  question text not null,
  asked_at timestamptz(3) not null,
  answer text,
  answered_at timestamptz(3)
);
create index on enquiries (activity_id) include (answered_at);
create index on enquiries (asker_id);
create index on enquiries (asked_at, id);
`;

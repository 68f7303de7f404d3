export const announcements = `
create table announcements (
  id text primary key,
  activity_id text not null references activities,
  author_id text not null references users,
  subject text not null,
  body text not null,
  sent_at timestamptz(3) not null
);
create index on announcements (activity_id, sent_at, id);
`;
